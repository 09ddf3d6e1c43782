"""Certificates for servers on loopback."""

import shutil
import ssl
import subprocess

from tests.support.needs import missing


class Certificate:
    """It is its own authority, so a client trusts it by naming `path`."""

    def __init__(self, folder, name="IP:127.0.0.1"):
        openssl = shutil.which("openssl") or missing("OpenSSL", "install it (Debian: apt-get install openssl)")
        self.path, self.key_path = folder / "certificate.pem", folder / "key.pem"
        command = [openssl, "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
        command += ["-subj", "/CN=test", "-addext", f"subjectAltName={name}"]
        subprocess.run([*command, "-out", self.path, "-keyout", self.key_path], check=True, capture_output=True)

    def server_context(self):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.path, self.key_path)
        return context
