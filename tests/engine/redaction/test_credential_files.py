"""Passwords that have a place on a line, not a name."""

import base64

import pytest

from tests.engine.redaction.marked import assert_redacts
from tests.support.secrets import HEX, UPPER, noise, prefixed

LOGIN = base64.b64encode(b"ana:tulip").decode()


@pytest.mark.parametrize(
    "example",
    [
        "localhost:5432:shop:ana:«tulip»\r\n*:*:*:postgres:«p@ss\\:w0rd»\r\n",
        "echo 'db:5433:*:ana:«tulip»' >> ~/.pgpass",
        "My pgpass has\ndb:7000:shop:ana:«tulip» and psql still asks",
        "/var/run/postgresql:5432:shop:ana:«tulip»",
        "machine api.example.org login ana password «tulip»",
        "machine example.org\n  login ana\n  password «tulip»\n\ndefault login guest password «daisy»",
        'machine smtp.example.org port 587 login ana password "«two words»"',
        "machine example.org password «tulip» login ana",
        "host smtp.example.org\nuser ana\npassword «tulip»\ntls on",
        "https://ana:«tulip»@github.com\nhttps://«" + noise(40, HEX) + ":x-oauth-basic»@github.com",
        f"ana:«$apr1${noise(8)}${noise(22)}»\nbo:«$2y$05${noise(53)}»\ncy:«{{SHA}}{noise(27)}=»",
        f"root:«$6${noise(16)}${noise(86)}»:19000:0:99999:7:::",
        f"My .htpasswd:\nana:«{noise(13)}»\nbo:«tulip»",
        f"htdigest wrote\nana:Private area:«{noise(32, HEX)}»",
        "htpasswd -bc users ana «tulip»\nhtpasswd -nbB ana «tulip»",
        "echo 'ana:«tulip»' | sudo chpasswd",
        "My credentials file:\nana:«Tulip-42»\nregion:us-east-1",
        "sasl_passwd has\n[smtp.example.org]:587 ana:«tulip»",
        'userlist.txt\n"ana" "«tulip»"',
        "/etc/ppp/chap-secrets\nana * «tulip» *",
        ': PSK "«tulip»"',
        'ssid="home"\npsk="«tulip2024»"',
        "port 6379\nrequirepass «tulip»",
        f'{{"auths": {{"example.org": {{"auth": "«{LOGIN}»"}}}}}}',
        f"Access key ID,Secret access key\n«{prefixed('AKIA', 16, UPPER)}»,«{noise(20)}/{noise(19)}»",
        "name,url,username,password,note\r\nshop,https://example.org,ana,«tulip»,\r\nb,c,bo,«daisy»,x\r\nWhy?",
        "| User | Password |\n| --- | --- |\n| ana | «tulip» |",
    ],
    ids=lambda example: example[:40],
)
def test_only_the_password_goes(example):
    assert_redacts(example)


@pytest.mark.parametrize(
    "text",
    [
        "The .pgpass format is hostname:port:database:username:password",
        "localhost:5432:shop:ana:$PGPASSWORD",
        "user:1234:session:cart:items main.c:1042:7:error:expected cache:*:a:b:c",
        "2001:4860:abcd:beef:cafe::1 arn:aws:iam::1234:role/admin cpe:2.3:a:vendor:tool:*:*:*:*:*",
        "A machine learning password cracker. The default password is weak.",
        "default login and password are in the manual; on my machine the login and password fail",
        "machine example.org login ana password <password>",
        "I mounted htpasswd into\nhttpd:2.4\nnginx:latest\nand auth:/etc/auth",
        "requirepass is not set",
        "SELECT\nid, username, password\nfirst, second, third",
        "user,password\nstring,string",
    ],
    ids=lambda text: text[:40],
)
def test_is_left_alone(text):
    assert_redacts(text)
