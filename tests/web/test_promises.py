"""The script in docs/api.md that asks who breaks the most promises."""

import re
import subprocess
import sys
from pathlib import Path

from rig.client import Caller
from rig.party import Party
from rig.server import Server

DOC = Path(__file__).parents[2] / "docs/api.md"

# A public table cannot be given a seed.
WITH_A_FIXED_SEED = """
from types import SimpleNamespace
from app.tables import hosting
hosting.secrets = SimpleNamespace(token_hex=lambda size: "promises")
"""


def prompt_of(socket, kind):
    return next((prompt for prompt in socket.view["prompts"] if prompt["kind"] == kind), None)


def act(party, seat, kind, **answer):
    prompt = prompt_of(party.sockets[seat], kind)["id"]
    made = party.players[seat].post(
        f"{party.path}/actions", id=prompt, prompt=prompt, answer=answer
    )
    party.reach(made["seq"])


def start_a_heist_with(party, seat):
    """Play until a team with this seat in it is choosing its discs, and return the team."""
    while not prompt_of(party.sockets[seat], "choose_disc"):
        master = party.view["waiting"][0]
        if prompt := prompt_of(party.sockets[master], "choose_team"):
            (pick,) = prompt["fields"]
            seats = sorted((o["value"] for o in pick["options"]), key=lambda s: s != str(seat))
            act(party, master, "choose_team", team=seats[: pick["min"]])
        else:
            party.move()
    return party.view["waiting"]


def test_it_blames_whoever_made_the_choice(sqlite_url):
    with Server(sqlite_url, preamble=WITH_A_FIXED_SEED) as server:
        for traitor, replaced in [(2, True), (2, False), (1, False)]:
            with Party(server.url, people=4, visibility="public") as party:
                team = start_a_heist_with(party, traitor)
                act(party, traitor, "promise")
                act(party, traitor, "choose_disc", disc=["dishonorable"])
                if replaced:
                    party.players[traitor].call("DELETE", f"{party.path}/seats/me")
                    zoe = Caller(server.url, "Zoe")
                    vote = zoe.post(f"{party.path}/votes", motion="take_seat", seat=traitor)["vote"]
                    for voter in (0, 1, 3):
                        party.players[voter].call("PUT", f"{party.path}/votes/{vote}", agree=True)
                    party.players[traitor], gone = zoe, party.sockets[traitor]
                    party.sockets[traitor] = zoe.connect(party.id)
                    gone.close()
                for seat in set(team) - {traitor}:
                    act(party, seat, "choose_disc", disc=["honorable"])
                party.play()

        (script,) = re.findall(r"```python\n(.*?)```", DOC.read_text(), re.DOTALL)
        command = [sys.executable, "-c", script, server.url]
        printed = subprocess.check_output(command, text=True, env={"no_proxy": "*"})
    assert printed == "[('Cy', 2), ('Bo', 1)]\n"
