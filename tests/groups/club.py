"""A group of four, and a tiny game in which each move is whatever deed a test asks for."""

from app.engine import About, Decision, Deed, Number, Prompt, Result
from rig.party import NAMES
from tests.rooms.house import Sitting
from tests.rooms.purse import Purse
from tests.rooms.tale import NoSecrets

DEEDS = "promise_kept", "promise_broken", "bribe", "betrayal"


class Move(Decision):
    def waiting(self, game):
        return [game.state.turn % 3]

    def ask(self, game, seat):
        for kind in (*DEEDS, "win", "share", "draw"):
            yield Prompt(kind, kind, [Number("to", 0, 2)])

    def resolve(self, game, choice):
        game.state.turn += 1
        seat, to = choice.seat, choice.number("to")
        if choice.kind in DEEDS:
            game.announce("deed", "Something is done.", deed=choice.kind, by=seat, upon=to)
            game.push(self)
        else:
            winners = {"win": [to], "share": sorted({seat, to}), "draw": []}[choice.kind]
            game.finish(Result(winners, "ended", "It is over."))


class Grift(Purse):
    about = About("grift", "Grift", 3, 3, "1", "", "", "", "Coins")
    house_pack = Purse.house_pack.model_copy(update={"game": "grift"})
    hidden = NoSecrets()

    def begin(self, game):
        game.push(Move())

    def deeds(self, event):
        if event["kind"] == "deed":
            yield Deed(event["deed"], event["by"], [event["upon"]], 5 * (event["deed"] == "bribe"))


class Club:
    @classmethod
    async def of(cls, house):
        self = cls()
        self.house, self.people = house, [await house.guest(name) for name in NAMES[:4]]
        self.ann, self.bo, self.cy, self.dee = self.people
        self.id = (await self.ann.post("/groups", name="Thursdays"))["id"]
        for person in self.people[1:]:
            await person.post(f"{self.path}/members")
        return self

    @property
    def path(self):
        return f"/groups/{self.id}"

    async def table(self, players=None, game="grift", bots=0, *, start=True, **rules):
        players, usual = players or self.people[:3], {"bot_delay_ms": 0, "group": self.id}
        table = Sitting(
            self.house, (await players[0].post("/tables", game=game, **usual | rules))["id"]
        )
        table.players, table.host = players, players[0]
        for player in players[1:]:
            await player.post(f"{table.path}/seats")
        for _ in range(bots):
            await table.host.post(f"{table.path}/bots")
        await table.connect()
        if start:
            await table.host.post(f"{table.path}/start")
        return table

    async def play(self, *moves, **how):
        """A game of moves such as "bribe 2", which the seats make in turn."""
        table = await self.table(**how)
        await make(table, *moves)
        self.house.clock.time += 1000
        return table

    async def figures(self, *names, game=None):
        """By each member's name, one figure or a tuple of several."""
        group = await self.ann.get(self.path)
        members = (group["by_game"][game] if game else group)["members"]
        rows = {member["name"]: tuple(member[name] for name in names) for member in members}
        return {name: row if len(names) > 1 else row[0] for name, row in rows.items()}

    async def past(self, query="", reader=None):
        return (await (reader or self.ann).get(f"{self.path}/games?{query}"))["games"]


async def make(table, *moves):
    for move in moves:
        kind, to = move.split()
        await table.act(table.eyes[0].view["waiting"][0], kind, to=int(to))


async def rematch(table, caller):
    following = Sitting(table.house, (await caller.post(f"{table.path}/rematch"))["id"])
    following.players, following.host = table.players, caller
    await following.connect()
    return following
