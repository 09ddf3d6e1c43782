"""What must stay as it was written."""

import pytest

from analysis.engine.redaction import redact
from tests.support.secrets import HEX, card, key_marker, noise

PROSE = [
    "Maria Keller of Fernwood Labs, 221B Baker Street, London NW1 6XE, or Springfield, IL 62704-1234",
    "The secret: keep it short. The key is practice. My password is too weak.",
    "The token is base64-encoded and the password is sha256 hashed.",
    "Use the --password flag, or a bearer token, or Basic authentication.",
    "Password: must be at least 8 characters",
    "The token is ERC721A. The secret is 10x. Password: 8-20 characters. Mobile 1920 1080",
    "Reset password: click the link",
    "Send an Authorization: Bearer token with it",
    "Tests pass: 1234. First pass: tokenise. Key: value",
    f"It starts with {key_marker('BEGIN')} and ends with {key_marker('END')}.",
]
IDENTIFIERS = [
    "sk-learn-pipeline-for-text-classification",
    f"task-{noise(32, HEX)} disk-{noise(24)}",
    "hf_hub_download npm_config_registry_mirror_url_override",
    f"commit {noise(40, HEX)} sha256:{noise(64, HEX)}",
    "123e4567-e89b-12d3-a456-426614174000 41111111-1111-1111-1111-111111111111",
    "/home/ana/.ssh/id_rsa C:\\Users\\ana\\secrets.txt src/auth/token.py:123:45",
    "order 123-456-7890, req-555-123-4567, ISBN 978-3-16-148410-0, CVE-2024-12345",
    f'trace_id={card()} {{"userId": {card()}}} run_{card()}',
    f'cache_key = "{noise(32, HEX)}"; public_key = "{noise(44)}"; nextPageToken={noise(30)}',
    'key="123e4567-e89b-12d3-a456-426614174000"',
]
AT_SIGNS = [
    "git@github.com:ana/shop.git ssh://git@gitlab.example.com:2222/ana/shop.git ssh -T git@github.com",
    "scp a deploy@web.example.com:/srv and ssh -i id.pem ubuntu@web.example.com",
    "https://ana@bitbucket.org/ana/shop.git",
    "react@18.2.0 @types/node@20.1.0 pkg@1.2.3-beta.rc pkg@1.2.3.4 actions/checkout@v4 lodash@latest",
    "icon@2x.png logo@3x.webp getty@tty1.service",
    "@app.route('/')\n+@pytest.mark.slow\nx = 1\\n@pytest.fixture",
    "y = x@self.weight + a@b.transpose() + A@sps.diags_array(C)",
    "http://localhost:3000/@vite/client and https://cdn.example.org:8443/npm/vue@3",
]
NUMBERS = [
    "version 1.2.3.4, v1.2.3.4, Version=4.0.0.0, __version__ = '1.2.3.4', AssemblyVersion(\"1.0.0.0\")",
    "Chrome/120.0.0.0 Safari/537.36 Edg/120.0.2210.91",
    "opencv-python==4.8.0.76\nopencv-python   4.8.0.76\nlib-1.2.3.4.jar",
    "pycurl<7.45.4,>=7.43.0.5, doi=10.1.1.42, RFC 5445 3.8.2.4",
    f"default_rng({card()})",
    "I upgraded from 2.1.0.3 to 2.1.0.4",
    "1.3.6.1.4.1.311 and 999.1.1.1 and 10.0.19045.3803",
    "## 1.2.3.4 Scope\nSee section 4.2.1.3",
    "2024-01-15 15.01.2024 01/15/2024 2024-01-15T10:30:00+05:30 2024-01-15 10:30:00.123456 +0000",
    "1705314600 1705314600000 1705314600000000 20240115103000",
    "256 512 1024\n100 200 3000\n01 02 03 04 05",
    f"1000 {card(separator=' ')} 2000",
    f"0.{card()} {card()}.5",
    f"{card()[:-1]}{(int(card()[-1]) + 1) % 10} {card('9')} {card('4', 13)}",
    "+2147483647 +3.14159265358 +25 000 000 000 x+49301234567",
    "@@ -120,7 +120,9 @@\n+2024-01-15 10:30",
    "call 1000000 times, call on 2024-01-15",
]
REFERENCES = [
    'password = os.environ["DB_PASSWORD"]',
    "API_KEY=os.getenv('API_KEY')",
    "DB_PASSWORD=$DB_PASSWORD TOKEN=${TOKEN} API_KEY=$(cat key) SECRET=%SECRET%",
    "password = getpass()",
    "password = password",
    "self.password=pw",
    "connect(user=user, password=password, token=tok, api_key=API_KEY, secret=value)",
    "max_tokens=500 MAX_TOKEN=4096 token_count=123456 eos_token='</s>'",
    "token: string\npassword: str\nsecret: SecretStr\napiKey?: string;\npassword: Optional[str] = None",
    "apiKey: process.env.API_KEY,\npassword: req.body.password\n{ password: hashed, token: token }",
    "password: ${{ secrets.DB_PASSWORD }}\ntoken: '{{ vault_token }}'\nsecret: !Ref Secret",
    'API_KEY=your_api_key_here api_key="<your key>" PASSWORD=**** api_key="sk-..."',
    'DB_PASSWORD=\nDB_HOST=db\npassword = ""',
    'pw = input("Password: ")\nprint("token: " + token + "!")',
    'url = "?password="+pw+"&x=1"',
    '{"password": "Password is required", "fields": ["password", "email"]}',
    "PWD=/home/ana PRIVATE_KEY=./keys/id.pem PASSWORD_FILE=/run/secrets/db PASSWORD_MIN_LENGTH=12",
    'Authorization: Bearer $TOKEN, f"Bearer {token}", Authorization: Bearer <token>, Bearer YOUR_TOKEN',
    "postgres://app:${DB_PASSWORD}@db.example.com/shop",
    "sorted(rows, key=lambda row: row[0]); key='user_name'; token = 'identifier'; bypass=stage2b",
    "Client(\n    region=region,\n    session_token=aws_session_token,\n    api_key=credential,\n)",
    "Token: '#d0d0d0', session_key = '_messages', redis_key = 'users', pass `dtype='datetime64'`",
    'masked_token = f"{token[:3]}****{token[-4:]}"\npassword: SecretBytes',
    'EXPIRED_TOKEN = "expired_token"\nenviron["HF_TOKEN"] = token\nOPENAI_API_KEY=sk-...',
    "{file:!0,password:!0,image:!0};if(r.password=null,t)",
    f"TOKEN_ADDRESS=0x{noise(40, HEX)} API_KEY_HEADER=X-Api-Key2",
    "credentials: 'include'\nid-token: write",
    "mysql -u root -p shop; docker run -u 1000:1000 mysql -p3306:3306",
    f'pem.replace("{key_marker("BEGIN")}", "").replace("{key_marker("END")}", "")',
]


@pytest.mark.parametrize("text", [*PROSE, *IDENTIFIERS, *AT_SIGNS, *NUMBERS, *REFERENCES], ids=lambda text: text[:40])
def test_is_left_alone(text):
    assert redact(text) == text
