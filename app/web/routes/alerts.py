"""Subscribing a device to Web Push, and connecting a group to Discord or Slack."""

from base64 import urlsafe_b64decode
from typing import Annotated, get_args

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import RowMapping

from app.alerts import signing_up, webhooks
from app.alerts.hosts import Address
from app.alerts.occasions import Kind, PostKind
from app.alerts.parcels import Outcome
from app.engine import say
from app.store import recipients
from app.tables.errors import missing
from app.web import limits
from app.web.access import Anyone, Caller, Visit
from app.web.inputs import Body, Word
from app.web.languages import Language
from app.web.routes.groups import Owned

router = APIRouter(tags=["alerts"])

Url = Annotated[str, Field(max_length=2048, pattern=r"^[^\x00]*$")]


class Keys(Body):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class NewSubscription(Body):
    """A browser's `PushSubscription`, as its `toJSON` gives it."""

    endpoint: Url
    keys: Keys
    kinds: list[Kind] = list(get_args(Kind))


class PostKinds(Body):
    kinds: list[PostKind]


class NewWebhook(Body):
    url: Url
    kinds: list[PostKind] = list(get_args(PostKind))


class AlertsInfo(BaseModel):
    push_key: str | None = Field(description="The `applicationServerKey`; null if alerts are off.")


class SubscriptionInfo(BaseModel):
    id: str
    kinds: list[Kind]
    outcome: Outcome | None = Field(description="How the last attempt to send ended.")


class Webhook(BaseModel):
    service: webhooks.Service
    kinds: list[PostKind]
    outcome: Outcome | None = Field(description="How the last attempt to post ended.")


class WebhookInfo(BaseModel):
    available: bool = Field(description="False if this server's alerts are off.")
    webhook: Webhook | None = Field(description="Its address is a secret, and is never given back.")


@router.get("/alerts")
async def get_alerts(visit: Anyone) -> AlertsInfo:
    postage = visit.site.lobby.outbox.postage
    return AlertsInfo(push_key=(await postage.pusher()).public_key if postage.hosts else None)


@router.post("/guests/me/subscriptions")
async def subscribe(
    body: NewSubscription, visit: Anyone, guest: Caller, language: Language
) -> SubscriptionInfo:
    """Send alerts to a device, until its token is revoked. The same endpoint gets the same id."""
    visit.spend(limits.CHANGES)
    lobby, keys = visit.site.lobby, body.keys
    assert visit.credential
    device = signing_up.Device(guest.id, visit.credential, visit.origin, language)
    public_key, secret = (urlsafe_b64decode(f"{key}==") for key in (keys.p256dh, keys.auth))
    given = signing_up.Subscription(body.endpoint, public_key, secret)
    made = await signing_up.subscribe(lobby.node, lobby.outbox, device, given, body.kinds)
    return await get_subscription(made, visit, guest)


@router.get("/guests/me/subscriptions/{subscription_id}")
async def get_subscription(subscription_id: Word, visit: Anyone, guest: Caller) -> SubscriptionInfo:
    row = await recipients.find(visit.site.db, id=subscription_id, guest_id=guest.id)
    if not row:
        raise missing(say("This device has no alerts. Turn them on again."))
    return SubscriptionInfo(id=row["id"], kinds=row["kinds"].split(), outcome=row["outcome"])


@router.delete("/guests/me/subscriptions/{subscription_id}", status_code=204)
async def unsubscribe(subscription_id: Word, visit: Anyone, guest: Caller) -> None:
    visit.spend(limits.CHANGES)
    if await recipients.find(visit.site.db, id=subscription_id, guest_id=guest.id):
        await visit.site.db.write(recipients.remove(subscription_id))
        await visit.site.lobby.outbox.roll.review(guest.id)


@router.post("/guests/me/subscriptions/{subscription_id}/trial", status_code=204)
async def send_trial(subscription_id: Word, visit: Anyone, guest: Caller) -> None:
    """Send the device an alert now. Its `outcome` is null until that has been tried."""
    visit.spend(limits.TRIALS)
    await get_subscription(subscription_id, visit, guest)
    await visit.site.db.write(recipients.change(subscription_id, outcome=None))
    await visit.site.lobby.outbox.send_trial(subscription_id)


@router.get("/groups/{group_id}/webhook")
async def get_webhook(group: Owned, visit: Anyone) -> WebhookInfo:
    available = bool(visit.site.lobby.outbox.postage.hosts)
    row = await recipients.find(visit.site.db, group_key=group.key)
    return WebhookInfo(available=available, webhook=_described(row) if row else None)


@router.put("/groups/{group_id}/webhook")
async def connect_webhook(
    body: NewWebhook, group: Owned, visit: Anyone, language: Language
) -> WebhookInfo:
    """Post the group's games to a Discord or Slack channel, beginning with a greeting."""
    visit.spend(limits.TRIALS)
    lobby, url = visit.site.lobby, body.url.strip()
    await signing_up.connect(
        lobby.node, lobby.outbox, group.key, url, body.kinds, visit.origin, language
    )
    return await get_webhook(group, visit)


@router.patch("/groups/{group_id}/webhook")
async def choose_posts(body: PostKinds, group: Owned, visit: Anyone) -> WebhookInfo:
    if not (row := await _webhook_to_change(group.key, visit)):
        raise missing(say("This group has no webhook. Connect one first."))
    await visit.site.db.write(recipients.change(row["id"], kinds=signing_up.listed(body.kinds)))
    return await get_webhook(group, visit)


@router.delete("/groups/{group_id}/webhook", status_code=204)
async def disconnect_webhook(group: Owned, visit: Anyone) -> None:
    if row := await _webhook_to_change(group.key, visit):
        await visit.site.db.write(recipients.remove(row["id"]))
        await visit.site.lobby.outbox.roll.review(group.key)


async def _webhook_to_change(group_key: str, visit: Visit) -> RowMapping | None:
    visit.spend(limits.CHANGES)
    return await recipients.find(visit.site.db, group_key=group_key)


def _described(row: RowMapping) -> Webhook:
    address = Address.parse(row["url"])
    service = address and webhooks.service_at(address)
    assert service
    return Webhook(service=service, kinds=row["kinds"].split(), outcome=row["outcome"])
