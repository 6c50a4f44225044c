"""The only code that calls another host. It is imported when the first alert is sent."""

import ssl
from collections.abc import Mapping
from pathlib import Path

import httpx

from app.alerts.parcels import Answer, Parcel

CONNECT_SECONDS = 10


class Line:
    """A bare transport, which follows no redirect, keeps no cookie and reads no proxy setting."""

    def __init__(self, ca_file: Path | None) -> None:
        trusted: ssl.SSLContext = httpx.create_ssl_context(trust_env=False)
        if ca_file:
            trusted.load_verify_locations(ca_file)
        self._transport = httpx.AsyncHTTPTransport(verify=trusted, trust_env=False)

    async def post(self, parcel: Parcel) -> Answer:
        """The body of the answer is never read, so it cannot be large or slow."""
        patience: Mapping[str, float] = {"connect": CONNECT_SECONDS}
        request = httpx.Request(
            "POST",
            parcel.url,
            headers=parcel.headers,
            content=parcel.body,
            extensions={"timeout": patience},
        )
        try:
            response = await self._transport.handle_async_request(request)
        except (httpx.ConnectError, httpx.ConnectTimeout):
            return Answer(None, {}, connected=False)
        except (httpx.TransportError, OSError):
            return Answer(None, {})
        await response.aclose()
        return Answer(response.status_code, response.headers)

    async def close(self) -> None:
        await self._transport.aclose()
