"""Several guests at one table, playing at random over real sockets."""

from typing import Any, Self

from app.engine import Rng
from app.games import GAMES
from rig.client import Caller, Json, Socket, random_action

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]


class Party:
    def __init__(
        self,
        url: str,
        game: str = "among-thieves",
        people: int | None = None,
        bots: int = 0,
        names: list[str] = NAMES,
        **rules: Any,
    ) -> None:
        people = people or max(3, GAMES[game].about.min_players)
        self.players = [Caller(url, name) for name in names[:people]]
        self.host = self.players[0]
        self.rng = Rng(game)
        self.sockets: list[Socket] = []
        self.open(game, bots, **rules)

    def open(self, game: str, bots: int = 0, **rules: Any) -> None:
        """Seat everybody at a new table."""
        usual = {"bot_delay_ms": 0, "seed": None if rules.get("visibility") else "party"}
        self.id: str = self.host.post("/tables", game=game, **(usual | rules))["id"]
        self.path = f"/tables/{self.id}"
        for player in self.players[1:]:
            player.post(f"{self.path}/seats")
        for _ in range(bots):
            self.host.post(f"{self.path}/bots")

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.disconnect()

    def start(self) -> None:
        self.connect()
        self.host.post(f"{self.path}/start")
        self.reach(0)

    def connect(self) -> None:
        self.disconnect()
        self.sockets = [player.connect(self.id) for player in self.players]

    def disconnect(self) -> None:
        for socket in self.sockets:
            socket.close()

    def reach(self, seq: int) -> None:
        for socket in self.sockets:
            socket.reach(seq)

    @property
    def view(self) -> Json:
        return dict(self.sockets[0].view)

    def next_action(self) -> tuple[Socket, Json] | None:
        actions = ((socket, random_action(socket.view, self.rng)) for socket in self.sockets)
        return next(((socket, action) for socket, action in actions if action), None)

    def move(self) -> None:
        """One move by whoever can make one, or else wait for a bot's."""
        if not (found := self.next_action()):
            self.reach(self.sockets[0].seq + 1)
            return
        socket, action = found
        reply = socket.ask(action)
        if reply["type"] == "error" and reply["code"] != "stale_prompt":
            raise RuntimeError(reply)
        self.reach(max(reply.get("seq", 0), socket.seq))

    def answer(self, socket: Socket, kind: str) -> None:
        """The least that a seat can answer to its prompt of this kind, if it has one."""
        for prompt in [one for one in socket.view["prompts"] if one["kind"] == kind][:1]:
            least = {
                field["name"]: [option["value"] for option in field["options"][: field["min"]]]
                if field["type"] == "pick"
                else field["min"]
                for field in prompt["fields"]
            }
            self.act(socket, prompt, least)

    def act(self, socket: Socket, prompt: Json, answer: Json) -> None:
        action = {"type": "act", "id": prompt["id"] + f".{socket.seq}", "prompt": prompt["id"]}
        self.reach(socket.ask(action | {"answer": answer})["seq"])

    def play(self, moves: int = 100_000) -> None:
        for _ in range(moves):
            if self.view["result"]:
                return
            self.move()

    def play_until_asked(self, kind: str) -> None:
        """Stop where the host has a prompt of this kind."""
        while kind not in [prompt["kind"] for prompt in self.view["prompts"]]:
            self.move()

    def play_until_sealed(self) -> None:
        """Stop where one sealed answer is in and another is not."""
        while not any(p["kind"] == "take_back" for s in self.sockets for p in s.view["prompts"]):
            self.move()

    def abandon(self) -> None:
        for player in self.players[: len(self.players) // 2 + 1]:
            player.post(f"{self.path}/votes", motion="abandon")
        for socket in self.sockets:
            socket.until(lambda socket: socket.table["status"] == "abandoned")
