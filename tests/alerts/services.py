"""Stand-ins for a push service, Discord and Slack: real HTTPS on loopback, and browsers' keys.

Payloads are decrypted and signatures checked straight from the RFCs, without the libraries that
the server makes them with.
"""

import json
import secrets
import ssl
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import trustme
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

LOOPBACK = "127.0.0.1"
AUTHORITY = trustme.CA()
HANG = "hang"
"""An answer: read the request, and say nothing until the service stops."""


class Call(NamedTuple):
    path: str
    headers: dict
    body: bytes


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        answer = self.server.answers.popleft() if self.server.answers else self.server.usual
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.calls.append(Call(self.path, headers, body))
        self.close_connection = True
        if answer == HANG:
            self.server.stopping.wait()
            return
        status, more = answer if isinstance(answer, tuple) else (answer, {})
        self.send_response(status)
        for name, value in {"Content-Length": "0", **more}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    """It gives its `answers` in order, and then the `usual` one."""

    request_queue_size = 64

    def __init__(self, authority=AUTHORITY):
        super().__init__((LOOPBACK, 0), Handler)
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(LOOPBACK).configure_cert(self._tls)
        self.host = f"{LOOPBACK}:{self.server_port}"
        self.url = f"https://{self.host}"
        self.discord = f"{self.url}/api/webhooks/1234/a-Token_5"
        self.slack = f"{self.url}/services/T01/B02/aToken3"
        self.stopping = threading.Event()
        self.reset()

    def reset(self):
        self.calls, self.answers, self.usual = [], deque(), 201
        self.connections = 0

    def server_bind(self):
        """Without the base class's look-up of its own name."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def finish_request(self, request, address):
        self.connections += 1
        with suppress(OSError), self._tls.wrap_socket(request, server_side=True) as secured:
            super().finish_request(secured, address)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stopping.set()
        self.shutdown()
        self.server_close()

    def posts(self, url):
        return [json.loads(call.body) for call in self.calls if self.url + call.path == url]


def encoded(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(f"{text}==")


def point_of(key):
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Phone:
    """A browser with a subscription at a service."""

    def __init__(self, service):
        self.service, self.path = service, f"/push/{secrets.token_urlsafe(20)}"
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.subscription = {
            "endpoint": service.url + self.path,
            "expirationTime": None,
            "keys": {"p256dh": encoded(point_of(self._key)), "auth": encoded(self._secret)},
        }

    @property
    def calls(self):
        return [call for call in self.service.calls if call.path == self.path]

    @property
    def alerts(self):
        return [json.loads(self.decrypt(call.body)) for call in self.calls]

    @property
    def titles(self):
        return [alert["title"] for alert in self.alerts]

    def decrypt(self, body):
        """RFC 8291, section 3.4."""
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), key_at(sender))
        about = b"WebPush: info\0" + point_of(self._key) + sender
        material = HKDF(SHA256(), 32, self._secret, about).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        plain = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert plain.endswith(b"\2")
        return plain[:-1]


def claims_of(call, server_key):
    """RFC 8292. It raises unless the call was signed with that key."""
    scheme, _, rest = call.headers["authorization"].partition(" ")
    parts = dict(part.strip().split("=", 1) for part in rest.split(","))
    assert (scheme, parts["k"]) == ("vapid", server_key)
    signed, _, signature = parts["t"].rpartition(".")
    r, s = (int.from_bytes(decoded(signature)[start : start + 32]) for start in (0, 32))
    key = key_at(decoded(server_key))
    key.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(decoded(signed.partition(".")[2]))


def settings_for(folder, *services):
    """A server with these settings can call those stand-ins, and nothing else."""
    AUTHORITY.cert_pem.write_to_path(folder / "authority.pem")
    hosts = ",".join(service.host for service in services)
    return {"alert_hosts": hosts, "alert_ca_file": str(folder / "authority.pem")}
