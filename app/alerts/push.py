"""Web Push: RFC 8291's encryption and RFC 8292's signature. It is imported when first needed."""

from base64 import urlsafe_b64encode

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from msgspec.json import encode
from py_vapid import Vapid02

from app.alerts.parcels import Parcel
from app.alerts.wording import Note
from app.store.outbox import Letter

PADDED_TO = 1024
"""A payload's length is a multiple of this, so it does not tell the service what it is about."""
SIGNATURE_LASTS_SECONDS = 12 * 3600
SIGN_AGAIN_SECONDS = 6 * 3600
"""Apple wants a signature used for an hour at least, and good for a day at most."""


def new_private_key() -> bytes:
    vapid = Vapid02()
    vapid.generate_keys()
    return bytes(vapid.private_pem())


class Pusher:
    def __init__(self, private_key: bytes) -> None:
        # Its strict check refuses a contact address that has a path or no dot.
        self._vapid = Vapid02(Vapid02.from_pem(private_key).private_key, {"no-strict": True})
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()
        self._signed: dict[tuple[str, str], str] = {}
        self._signed_at = 0

    @staticmethod
    def can_encrypt_for(public_key: bytes, secret: bytes) -> bool:
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), public_key)
        except ValueError:
            return False
        return (len(public_key), len(secret)) == (65, 16)

    def parcel(self, letter: Letter, note: Note, contact: str, time: int, lasts: int) -> Parcel:
        """A device shows one alert for each `tag`, and by `id` knows one that it has shown."""
        shown = {name: str(text) for name, text in note._asdict().items()}
        plain = encode(shown | {"tag": letter.topic, "id": letter.made_at})
        body = http_ece.encrypt(
            plain + b" " * (-len(plain) % PADDED_TO),
            private_key=ec.generate_private_key(ec.SECP256R1()),
            dh=letter.public_key,
            auth_secret=letter.secret,
            version="aes128gcm",
        )
        headers = {
            "Authorization": self._signature(f"https://{letter.host}", contact, time // 1000),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(max(1, lasts // 1000)),
            "Urgency": "high",  # Anything less waits until a dozing phone wakes.
        }
        return Parcel(letter.url, headers, body)

    def _signature(self, audience: str, contact: str, now: int) -> str:
        if now - self._signed_at >= SIGN_AGAIN_SECONDS:
            self._signed, self._signed_at = {}, now
        if (audience, contact) not in self._signed:
            claims = {"aud": audience, "sub": contact, "exp": now + SIGNATURE_LASTS_SECONDS}
            self._signed[audience, contact] = self._vapid.sign(claims)["Authorization"]
        return self._signed[audience, contact]
