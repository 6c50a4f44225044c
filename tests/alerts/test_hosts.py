"""The list of hosts. Real services' names go to the check alone, which opens no connection."""

import subprocess
import sys

import pytest
from pydantic import ValidationError

from app.alerts.hosts import Hosts
from app.web.settings import Settings
from tests.alerts.services import Phone, Service

ADMITTED = [
    "https://fcm.googleapis.com/fcm/send/a:b-c_d",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAA",
    "https://web.push.apple.com/QGuQ",
    "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d",
    "https://discord.com:443/api/webhooks/1/a",
    "https://hooks.slack.com/services/T/B/c",
]
REFUSED = [
    "http://discord.com/a",
    "https://discord.com:8443/a",
    "https://discord.com.example/a",
    "https://notdiscord.com/a",
    "https://push.apple.com/a",
    "https://xpush.apple.com/a",
    "https://discord.com@other.example/a",
    "https://other.example\\@discord.com/a",
    "https://other.example#.discord.com/a",
    "https://other.example?.discord.com/a",
    "https://other.example/.discord.com/a",
    "https://discord.com./a",
    "https://d\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}scord.com/a",
    "https://discord.com/a\r\nHost: other.example",
    "https://discord.com/a\n",
    "https://127.0.0.1/a",
    "https://[::1]/a",
    "",
]


def test_the_usual_list_admits_the_services_and_nothing_like_them():
    usual = Hosts("usual")
    assert [url for url in ADMITTED + REFUSED if usual.admit(url)] == ADMITTED
    assert all(
        map(Hosts("usual, own.example:8443").admit, [*ADMITTED, "https://own.example:8443/"])
    )


@pytest.mark.parametrize(("given", "on"), [(None, True), ("", False), ("none", False)])
def test_the_operator_can_empty_the_list(monkeypatch, given, on):
    monkeypatch.delenv("THIEVES_ALERT_HOSTS")
    if given is not None:
        monkeypatch.setenv("THIEVES_ALERT_HOSTS", given)
    assert bool(Hosts(Settings().policy.alert_hosts)) == on


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("alert_hosts", "https://push.example", "is no host"),
        ("alert_hosts", "*", "is no host"),
        ("alert_hosts", "push.example:99999", "is no host"),
        ("alert_contact", "me@example.org", "mailto:"),
        ("alert_ca_file", __file__, "PEM"),
    ],
)
def test_a_wrong_setting_says_what_to_write(name, value, advice):
    with pytest.raises(ValidationError, match=advice):
        Settings(**{name: value})


@pytest.mark.anyio
async def test_a_host_that_is_not_on_the_list_is_refused_and_never_contacted(house):
    ann = await house.guest("Ann")
    hook = f"/groups/{(await ann.post('/groups', name='Friday'))['id']}/webhook"
    with Service() as unlisted:
        plain = house.service.discord.replace("https", "http")
        for url, code in {unlisted.discord: "host_not_allowed", plain: "invalid_address"}.items():
            given = Phone(unlisted).subscription | {"endpoint": url}
            assert await ann.refusal("POST", "/guests/me/subscriptions", **given) == code
            assert await ann.refusal("PUT", hook, url=url) == code
        assert await ann.refusal("PUT", hook, url=f"{house.service.url}/admin") == "not_a_webhook"
        await house.skip(60)
        assert (unlisted.connections, house.service.connections) == (0, 0)


@pytest.mark.anyio
@pytest.mark.parametrize("emptied", [False, True])
async def test_a_host_that_is_taken_off_the_list_is_called_no_more(own_house, monkeypatch, emptied):
    house = own_house
    table = await house.called_table()
    await table.act(0, "take", peeks=0)
    monkeypatch.setenv("THIEVES_ALERT_HOSTS", "" if emptied else house.other.host)
    await house.restart()
    await house.wait(2)
    await table.reconnect(1)
    assert await table.act(1, "take", peeks=0) == 2
    await house.skip(60)
    assert house.service.connections == 0
    assert ((await table.host.get("/alerts"))["push_key"] is None) == emptied
    code = await table.host.refusal(
        "POST", "/guests/me/subscriptions", **table.phones[0].subscription
    )
    assert code == ("alerts_off" if emptied else "host_not_allowed")


def test_a_server_starts_without_the_libraries_that_send():
    code = """if True:
        import sys, app.cli.main, app.web.server
        print(*{"httpx", "http_ece", "py_vapid", "cryptography.hazmat"} & sys.modules.keys())
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
