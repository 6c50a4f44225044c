"""Subscribing a device and connecting a webhook. Neither calls the address that it is given."""

import secrets
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from app.alerts import webhooks
from app.alerts.hosts import CHAT_SERVICES, Address, Hosts
from app.alerts.outbox import Outbox
from app.cluster.node import Node
from app.engine import say
from app.store import recipients as stored
from app.tables.errors import conflict, invalid

MOST_DEVICES = 10
_chat_hosts = Hosts(",".join(CHAT_SERVICES))


class Subscription(NamedTuple):
    """What a browser's push service has given it."""

    endpoint: str
    public_key: bytes
    secret: bytes


class Device(NamedTuple):
    guest_id: str
    credential: str
    """The digest of its token. When that is revoked, its subscription goes too."""
    site: str
    language: str


def subscription_id(endpoint: str) -> str:
    return sha256(endpoint.encode()).hexdigest()[:32]


def listed(kinds: Iterable[str]) -> str:
    return " ".join(sorted(set(kinds)))


async def subscribe(
    node: Node, outbox: Outbox, device: Device, given: Subscription, kinds: Iterable[str]
) -> str:
    """A browser has one subscription, which passes to whichever guest gave it last."""
    address = _admitted(outbox, given.endpoint)
    if _chat_hosts.admit(given.endpoint):
        raise invalid(
            "host_not_allowed", say("That is a chat service's address, not a push service's.")
        )
    if not (await outbox.postage.pusher()).can_encrypt_for(given.public_key, given.secret):
        raise invalid("invalid_keys", "Send `keys` as the browser's subscription gives them.")
    row = {
        "id": subscription_id(given.endpoint),
        "guest_id": device.guest_id,
        "credential": device.credential,
        "site": device.site,
        "language": device.language,
        "url": given.endpoint,
        "host": address.authority,
        "public_key": given.public_key,
        "secret": given.secret,
        "kinds": listed(kinds),
    }
    recipient_id = str(row["id"])
    old = await stored.find(node.db, id=recipient_id)
    if not old or any(old[column] != value for column, value in row.items()):
        await node.db.write(
            *([stored.remove(recipient_id)] if old and old["guest_id"] != device.guest_id else []),
            stored.keep_latest(device.guest_id, MOST_DEVICES - 1, but_for=recipient_id),
            *stored.put(node.db, row | {"changed_at": node.clock.now()}),
        )
    await outbox.roll.review(device.guest_id)
    if old and old["guest_id"] != device.guest_id:
        await outbox.roll.review(old["guest_id"])
    return recipient_id


async def connect(
    node: Node,
    outbox: Outbox,
    group_key: str,
    url: str,
    kinds: Iterable[str],
    site: str,
    language: str,
) -> None:
    """Give a group its one webhook, and post a greeting so that a wrong address shows at once."""
    address = _admitted(outbox, url)
    if not webhooks.service_at(address):
        message = say(
            "That is not a webhook's address. Copy the whole of it from Discord or Slack."
        )
        raise invalid("not_a_webhook", message)
    old = await stored.find(node.db, group_key=group_key)
    recipient_id = old["id"] if old and old["url"] == url else secrets.token_hex(16)
    row = {
        "id": recipient_id,
        "group_key": group_key,
        "site": site,
        "language": language,
        "url": url,
        "host": address.authority,
        "kinds": listed(kinds),
        "outcome": None,
        "changed_at": node.clock.now(),
    }
    replaced = [stored.remove(old["id"])] if old and old["url"] != url else []
    await node.db.write(*replaced, *stored.put(node.db, row))
    await outbox.roll.review(group_key)
    await outbox.send_trial(recipient_id)


def _admitted(outbox: Outbox, url: str) -> Address:
    if not (hosts := outbox.postage.hosts):
        raise conflict(
            "alerts_off", say("This server sends no alerts. Its operator can turn them on.")
        )
    if not Address.parse(url):
        raise invalid("invalid_address", say("Give the whole address, which begins with https://."))
    if not (address := hosts.admit(url)):
        message = say("This server does not call that host. Its operator can add it to the list.")
        raise invalid("host_not_allowed", message)
    return address
