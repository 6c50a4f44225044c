"""What a player's browser needs of a server and its proxy, tried in the order that it needs it."""

import json
import re
import ssl
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from http.cookies import SimpleCookie
from typing import Any, Literal, NamedTuple

from websockets.exceptions import WebSocketException

from app.cli.doctor.probe import PATIENCE_SECONDS, Answer, Probe
from app.web.advice import KEEP_HOST, PASS_WEBSOCKETS
from app.web.settings import API

MADE_UP_ADDRESS = "192.0.2.1"  # Reserved for examples. It is only ever written in a header.
NAME = {"name": "Doctor"}
BROKEN = OSError, ValueError, HTTPException, WebSocketException


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT", "skipped"]
    text: str


def fault(text: str) -> Finding:
    return Finding("FAULT", text)


def unexpected(what: str, answer: Answer) -> Finding:
    said = answer.error.get("message", "The answer is not the server's own, so check the proxy.")
    return fault(f"{what} was answered with {answer.status}. {said}")


NO_GUEST = Finding("skipped", "This needs a guest, and none could be made.")


class Examination:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._proxied = False
        self._guest: Answer | None = None
        self._as_guest: dict[str, str] = {}
        """The headers that name the guest: a browser's once they are seen to work."""

    def run(self) -> Iterator[tuple[str, Finding]]:
        checks = {
            "server": self._server,
            "page": self._page,
            "links": self._links,
            "database": self._database,
            "origin": self._origin,
            "cookies": self._cookies,
            "socket": self._socket,
            "address": self._address,
            "metrics": self._metrics,
        }
        try:
            for subject, check in checks.items():
                try:
                    finding = check()
                except BROKEN as error:
                    finding = self._broken(error)
                yield subject, finding
                if subject == "server" and finding.verdict == "FAULT":
                    return
        finally:
            if self._guest:
                with suppress(*BROKEN):
                    self._probe.ask("DELETE", f"{API}/guests/me", self._as_guest)

    def _broken(self, error: Exception) -> Finding:
        host = self._probe.host
        if isinstance(error, ssl.SSLCertVerificationError):
            return fault(
                f"The certificate of {host} is refused: {error.verify_message}. Read the proxy's "
                "log. If the authority is your own, name its certificate with --ca-file."
            )
        if isinstance(error, ssl.SSLError):
            return fault(f"{host} offers no HTTPS for this name. Give the proxy a certificate.")
        return fault(
            f"No answer came from {host}: {str(error) or type(error).__name__}. "
            "Check that the server and its proxy run, then the name, the port and the firewall."
        )

    def _server(self) -> Finding:
        answer = self._probe.ask("GET", "/healthz")
        if elsewhere := answer.headers["location"]:
            return fault(f"/healthz redirects to {elsewhere}. Check the address that players get.")
        if answer.status in (502, 503, 504):
            return fault("The proxy cannot reach the server. Start it, or correct the upstream.")
        if answer.json.get("status") != "ok":
            return fault(
                f"/healthz was answered with {answer.status}, not by a running Thieves' Table. If "
                f"the address is right, {self._set_url}, and have the proxy send it all on."
            )
        # The server sends neither header, and has no TLS of its own.
        self._proxied = bool(self._probe.tls or answer.headers["server"] or answer.headers["via"])
        return Finding("ok", "It answers through a proxy." if self._proxied else "It answers.")

    @property
    def _set_url(self) -> str:
        return f"set THIEVES_PUBLIC_URL={self._probe.url}"

    def _page(self) -> Finding:
        page, root = self._probe.ask("GET", "/"), self._probe.root
        if not (script := re.search(r'type="module" src="(/[^"]*)"', page.text)):
            return unexpected("The lobby", page)
        if not script[1].startswith(f"{root}/"):
            return fault(f"It is blank, since it looks outside {root}. To mend it, {self._set_url}")
        if (answer := self._probe.ask("GET", script[1].removeprefix(root))).status != 200:
            return unexpected(f"Its script, {script[1]},", answer)
        return Finding("ok", "The lobby and its script load.")

    def _arrival(self, headers: dict[str, str]) -> Answer:
        return self._probe.ask("GET", f"{API}/connection", headers)

    def _links(self) -> Finding:
        if not (url := (answer := self._arrival({})).json.get("url")):
            return unexpected(f"{API}/connection", answer)
        if url != self._probe.url:
            return fault(f"Invitations lead to {url}. If players come here, {self._set_url}")
        return Finding("ok", f"Invitations lead to {url}.")

    def _database(self) -> Finding:
        if self._probe.ask("GET", "/readyz").status != 200:
            return fault(
                "It does not answer, or takes no writes. The server's log names the cause. "
                "Check the database, its disk and THIEVES_DATABASE_URL."
            )
        return Finding("ok", "It answers.")

    def _origin(self) -> Finding:
        answer = self._probe.ask("POST", f"{API}/guests", {"Origin": self._probe.origin}, NAME)
        finding = Finding("ok", "A page at this address may sign in.")
        if answer.error.get("code") == "bad_origin":
            finding = fault(
                "Nobody can sign in, since the server takes its own pages for another site's. "
                f"Either {self._set_url} or {KEEP_HOST}"
            )
            answer = self._probe.ask("POST", f"{API}/guests", {}, NAME)
        if "token" not in answer.json:
            return unexpected("Signing in", answer)
        self._guest, self._as_guest = answer, {"Authorization": f"Bearer {answer.json['token']}"}
        return finding

    def _cookies(self) -> Finding:
        if not self._guest:
            return NO_GUEST
        lines = self._guest.headers.get_all("set-cookie", [])
        sent = [one for line in lines for one in SimpleCookie(line).values()]
        if not (cookie := next((c for c in sent if c.value == self._guest.json["token"]), None)):
            return fault("No cookie arrived. Have the proxy or the cache pass Set-Cookie on.")
        if not f"{self._probe.root}/".startswith(cookie["path"]):
            return fault(f"The cookie is only for {cookie['path']}. To mend it, {self._set_url}")
        if cookie["secure"] and not self._probe.tls:
            return fault(f"The cookie is only for HTTPS. Serve that, or {self._set_url}")
        as_browser = {"Cookie": f"{cookie.key}={cookie.value}"}
        if not self._probe.ask("GET", f"{API}/guests/me", as_browser).json.get("guest"):
            return fault("The cookie does not get back. Have the proxy pass Cookie on, uncached.")
        self._as_guest = as_browser
        if self._probe.tls and not cookie["secure"]:
            return fault(f"The cookie would also travel unencrypted. To mend it, {self._set_url}")
        return Finding("ok", "The cookie is set, and gets back to the server.")

    def _socket(self) -> Finding:
        if not self._guest:
            return NO_GUEST
        if not (games := (listed := self._probe.ask("GET", f"{API}/games")).json.get("games")):
            return unexpected("Listing the games", listed)
        table = self._probe.ask("POST", f"{API}/tables", self._as_guest, {"game": games[0]["id"]})
        if "id" not in table.json:
            return unexpected("Opening a table", table)
        try:
            first = self._converse(f"{API}/tables/{table.json['id']}/ws")
        except BROKEN as error:
            return fault(f"Nobody can play, since no websocket works ({error}). {PASS_WEBSOCKETS}")
        if first["type"] != "snapshot":
            return fault(f"The socket was refused. {first.get('message')}")
        if first["seat"] is None:
            return fault(f"Players would only watch. Either {self._set_url} or {KEEP_HOST}")
        return Finding("ok", "A table's socket carries messages both ways.")

    def _converse(self, path: str) -> dict[str, Any]:
        """The socket's first message, once a ping has been answered too."""
        headers = {"Origin": self._probe.origin, **self._as_guest}
        with self._probe.open_socket(path, headers) as socket:
            first: dict[str, Any] = json.loads(socket.recv(PATIENCE_SECONDS))
            if first["type"] == "snapshot":
                socket.send('{"type": "ping"}')
                while json.loads(socket.recv(PATIENCE_SECONDS))["type"] != "pong":
                    pass
        return first

    def _address(self) -> Finding:
        if not (address := (answer := self._arrival({})).json.get("address")):
            return unexpected(f"{API}/connection", answer)
        shared = f"All players count as {address}, and share its limits."
        if answer.json["forwarded"] == "ignored":
            return fault(f"{shared} If that is your proxy, set THIEVES_TRUSTED_PROXIES={address}")
        if answer.json["forwarded"] == "absent" and self._proxied:
            return fault(
                f"{shared} Have the proxy send X-Forwarded-For, and name it in "
                "THIEVES_TRUSTED_PROXIES. In nginx: proxy_set_header X-Forwarded-For $remote_addr;"
            )
        if self._arrival({"X-Forwarded-For": MADE_UP_ADDRESS}).json.get("address") != address:
            return Finding(
                "note",
                "From here, a caller can claim any address, and so dodge the limits. Unless this "
                "machine is itself a trusted proxy, narrow THIEVES_TRUSTED_PROXIES, or have the "
                "proxy replace X-Forwarded-For.",
            )
        return Finding("ok", f"You are seen as {address}. If that is a proxy's, trust that proxy.")

    def _metrics(self) -> Finding:
        if "thieves_" not in self._probe.ask("GET", "/metrics").text:
            return Finding("ok", "They are hidden from visitors.")
        return Finding(
            "note", "Whoever reaches this address can read /metrics. A proxy can hide it."
        )
