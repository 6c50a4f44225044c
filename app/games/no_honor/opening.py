"""Set-up: Agendas, Objectives, the draft and the first hands."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, Rng, SealedRound, Setup, Step, named
from app.games.no_honor import crews
from app.games.no_honor.pack import NoHonorPack, deck_of
from app.games.no_honor.state import POOL, HouseRules, Match, Member, Player, State, Turn
from app.games.no_honor.supply import draw, next_job, pay, refill_pool
from app.games.no_honor.turn import NextTurn, for_hire, take_for_hire

COINS = 5
AGENDAS = 2
FIRST_HAND = 4
PRISONERS = 3
UNUSED_OBJECTIVES = {1: 2, 2: 2, 3: 0}


def deal(setup: Setup[NoHonorPack, HouseRules], rng: Rng) -> State:
    pack = setup.pack
    set_aside = rng.shuffled(deck_of(pack.agenda))
    dealt = AGENDAS + (not setup.options.first_game)
    players = [Player(COINS, [set_aside.pop() for _ in range(dealt)]) for _ in range(setup.players)]
    objectives: list[str] = []
    for stage, unused in reversed(UNUSED_OBJECTIVES.items()):
        stack = rng.shuffled(k for k in deck_of(pack.objective) if pack.objective[k].stage == stage)
        set_aside += stack[:unused]
        objectives += stack[unused:]
    members = [
        Member(f"{key}.{copy}" if card.copies > 1 else key, key, list(card.skills.row))
        for key, card in pack.character.items()
        for copy in range(1, card.copies + 1)
    ]
    novices = [member for member in members if not pack.character[member.card].cost]
    first = rng.below(setup.players)
    return State(
        players,
        first,
        Turn(first),
        characters=rng.shuffled(m for m in members if pack.character[m.card].cost),
        novices=sorted(novices, key=lambda novice: novice.id),
        schemes=rng.shuffled(deck_of(pack.scheme)),
        defenses=rng.shuffled(key for key in deck_of(pack.defense) if key != pack.jailor_key),
        objectives=objectives,
        treasures=rng.shuffled(deck_of(pack.treasure)),
        set_aside=set_aside,
    )


def begin(game: Match) -> None:
    order = game.clockwise(game.state.first)
    game.new_round("Setting up")
    game.push(
        LayOut(),
        *(Draft(seat, free=False) for seat in order),
        *(Draft(seat, free=True) for seat in reversed(order)),
        GearUp(),
        NextTurn(),
    )
    if not game.options.first_game:
        game.push(Motivation())


class Motivation(SealedRound[Match]):
    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [
            Option(str(place), game.pack.names[key], f"agenda:{place}")
            for place, key in enumerate(game.state.players[seat].agendas)
        ]
        keep = Pick("keep", options, AGENDAS, AGENDAS)
        hint = "Each pays a bonus at the end if you meet it, and costs nothing if you do not."
        yield Prompt("agendas", "Keep two Hidden Agendas", [keep], hint=hint)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        for seat, choice in choices.items():
            agendas = game.state.players[seat].agendas
            (spare,) = set(range(len(agendas))) - set(map(int, choice.many("keep")))
            game.state.set_aside.append(agendas.pop(spare))


class LayOut(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        state.jobs = [next_job(game), next_job(game)]
        state.pool = [state.characters.pop() for _ in range(2 * len(game.seats))]
        game.announce("draft", f"{named(state.first)} has stolen the dice, and drafts first.")


class Draft(Decision[Match]):
    seat: int
    free: bool

    def waiting(self, game: Match) -> list[int]:
        return [self.seat]

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = []
        for member in for_hire(game):
            if self.free or game.pack.character[member.card].cost <= game.state.players[seat].coins:
                options.append(crews.option(game, member))
                options[-1].hint = game.pack.texts[member.card]
        label = "Draft a second Character, free" if self.free else "Draft a Character, at its cost"
        hint = "Look for the skills that the Defenses ask for."
        yield Prompt("draft", label, [Pick("member", options)], str(int(self.free)), hint=hint)

    def resolve(self, game: Match, choice: Choice) -> None:
        member = take_for_hire(game, choice.one("member"))
        card = game.pack.character[member.card]
        paid = pay(game, self.seat, 0 if self.free else card.cost)
        crews.enlist(game, self.seat, member)
        game.announce(
            "drafted", f"{named(self.seat)} drafts the {card.name} for {paid or 'nothing'}."
        )


class GearUp(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        if len(state.pool) > POOL:
            state.characters, state.pool = game.rng.shuffled(state.characters + state.pool), []
        refill_pool(game)
        state.jail = [state.characters.pop() for _ in range(PRISONERS)]
        for seat in game.clockwise(state.first):
            draw(game, seat, FIRST_HAND)
