"""Real processes: one that is killed in mid-send, and two that share the outbox."""

import sqlite3
from contextlib import closing

from rig.party import Party
from rig.programs import eventually
from rig.server import Server
from rig.services import Redis
from tests.alerts.services import HANG, Phone, Service, settings_for

IN_A_HURRY = """
from app.alerts import delivery, outbox, postage
postage.ANSWER_SECONDS = 600
outbox.SETTLING_MS = outbox.LOOKING_MS = delivery.LOOKING_MS = outbox.CHAT_PATIENCE_MS = 0
"""


def test_a_kill_in_mid_send_loses_no_push_and_repeats_no_post(sqlite_url, tmp_path):
    with (
        Service() as service,
        Server(sqlite_url, preamble=IN_A_HURRY, **settings_for(tmp_path, service)) as server,
    ):
        party, phone = Party(server.url, "heat"), Phone(service)
        group = party.host.post("/groups", name="Friday")["id"]
        party.host.post("/guests/me/subscriptions", **phone.subscription)
        service.usual = HANG
        party.host.post(f"{party.path}/start")
        party.host.call("PUT", f"/groups/{group}/webhook", url=service.discord)
        eventually(lambda: len(service.calls) == 2)
        server.kill()

        service.usual = 201
        with closing(sqlite3.connect(tmp_path / "games.sqlite3", isolation_level=None)) as db:
            db.execute("UPDATE recipients SET quiet_until = quiet_until - 60000")  # A minute on.
            server.start()
            eventually(lambda: not db.execute("SELECT * FROM outbox WHERE due_at").fetchall())
        first, again = phone.alerts
        assert (first, first["title"]) == (again, "Your move")
        assert len(service.posts(service.discord)) == 1
        assert '"level": "error"' not in server.log


def test_two_nodes_send_once_and_know_who_is_looking_at_the_other(postgres, need, tmp_path):
    need("redis-server")
    url = postgres.new_database()
    with Service() as service, Redis() as redis:
        settings = settings_for(tmp_path, service) | {"redis_url": redis.url}
        with (
            Server(url, preamble=IN_A_HURRY, **settings) as here,
            Server(url, preamble=IN_A_HURRY, **settings) as there,
        ):
            party = Party(here.url, "heat")
            ann, bo, cy = party.players
            phones = [Phone(service) for _ in party.players]
            for player, phone in zip(party.players, phones, strict=True):
                player.post("/guests/me/subscriptions", **phone.subscription)
            bo.url = cy.url = there.url
            with bo.connect(party.id) as hidden:
                hidden.send({"type": "looking", "on": False})
                hidden.sync()
                with cy.connect(party.id):  # The row that shows Cy also says that Bo is away.
                    eventually(lambda: ann.get(party.path)["seats"][2]["connected"])
                    ann.post(f"{party.path}/start")
                    eventually(lambda: phones[0].calls and phones[1].calls)
                    here.stop()  # First, while Cy is still looking.
            assert [phone.titles for phone in phones] == [["Your move"], ["Your move"], []]
            assert '"level": "error"' not in here.log + there.log
