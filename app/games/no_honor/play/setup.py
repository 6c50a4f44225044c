"""Set-up: Agendas, Objectives, the draft and the first hands."""

from collections.abc import Iterable

from app.engine import (
    Choice,
    Option,
    Pick,
    Prompt,
    Rng,
    SealedRound,
    SeatQuestion,
    Setup,
    Step,
    say,
    sentences,
)
from app.games.no_honor.events.setup import DraftBegan, Drafted, Imprisoned, SetupBegan
from app.games.no_honor.events.supply import Cause
from app.games.no_honor.pack.model import NoHonorPack, deck_of
from app.games.no_honor.pack.targets import CharacterTarget
from app.games.no_honor.play import crews
from app.games.no_honor.play.supply import draw_schemes, lay_out_job, pay, refill_pool
from app.games.no_honor.play.turn.actions import NextTurn
from app.games.no_honor.state import POOL, HouseRules, Match, Member, Player, State, Turn

COINS = 5
AGENDAS = 2
FIRST_HAND = 4
JOBS = 2
PRISONERS = 3
UNUSED_OBJECTIVES = {1: 2, 2: 2, 3: 0}


def every_member(pack: NoHonorPack) -> list[Member]:
    return [
        Member(f"{key}.{copy}" if card.copies > 1 else key, key, list(card.skills.row))
        for key, card in pack.character.items()
        for copy in range(1, card.copies + 1)
    ]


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
    members = every_member(pack)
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
    game.new_round(SetupBegan())
    game.push(*steps_of_setup(game.state))
    if not game.options.first_game:
        game.push(Motivation())


def steps_of_setup(state: State) -> list[Step[Match]]:
    """Those that follow the choice of Agendas."""
    players = len(state.players)
    order = [(state.first + turn) % players for turn in range(players)]
    return [
        LayOut(),
        *(Draft(seat, free=False) for seat in order),
        *(Draft(seat, free=True) for seat in reversed(order)),
        GearUp(),
        NextTurn(),
    ]


class Motivation(SealedRound[Match]):
    apart = True

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        options = [
            Option(str(place), game.pack.names[key], f"agenda:{place}")
            for place, key in enumerate(game.state.players[seat].agendas)
        ]
        keep = Pick("keep", options, AGENDAS, AGENDAS)
        hint = say("Each pays a bonus at the end if you meet it, and costs nothing if you do not.")
        yield Prompt("agendas", say("Keep two Hidden Agendas"), [keep], hint=hint)

    def reveal(self, game: Match, choices: dict[int, Choice]) -> None:
        for seat, choice in choices.items():
            agendas = game.state.players[seat].agendas
            (spare,) = set(range(len(agendas))) - set(map(int, choice.many("keep")))
            game.state.set_aside.append(agendas.pop(spare))


class LayOut(Step[Match]):
    def run(self, game: Match) -> None:
        state = game.state
        for place in range(JOBS):
            lay_out_job(game, place)
        state.pool = [state.characters.pop() for _ in range(2 * len(game.seats))]
        game.announce(DraftBegan(state.first, [member.card for member in state.pool]))


class Draft(SeatQuestion[Match]):
    free: bool

    def ask(self, game: Match, seat: int) -> Iterable[Prompt]:
        pack, stash = game.pack, game.state.players[seat].coins
        options = [
            pack.option(CharacterTarget(member.id, member.card), hint=pack.texts[member.card])
            for member in crews.for_hire(game)
            if self.free or pack.character[member.card].cost <= stash
        ]
        label = (
            say("Draft a second Character, free")
            if self.free
            else say("Draft a Character, at its cost")
        )
        advice = say("Look for the skills that the Defenses ask for.")
        later = say("Your second pick will be free, whatever it costs.")
        hint = advice if self.free else sentences([later, advice])
        pick, forced = Pick("member", options), len(options) == 1
        yield Prompt("draft", label, [pick], str(int(self.free)), hint=hint, forced=forced)

    def resolve(self, game: Match, choice: Choice) -> None:
        member, source = crews.take_for_hire(game, choice.one("member"))
        paid = pay(game, self.seat, 0 if self.free else game.pack.character[member.card].cost)
        crews.enlist(game, self.seat, member)
        game.announce(Drafted(self.seat, member.id, member.card, source, paid))


class GearUp(Step[Match]):
    def run(self, game: Match) -> None:
        state, returned = game.state, []
        if len(state.pool) > POOL:
            returned = [member.card for member in state.pool]
            state.characters, state.pool = game.rng.shuffled(state.characters + state.pool), []
        refill_pool(game, returned)
        state.jail = [state.characters.pop() for _ in range(PRISONERS)]
        game.announce(Imprisoned([member.card for member in state.jail]))
        for seat in game.clockwise(state.first):
            draw_schemes(game, seat, FIRST_HAND, Cause("setup"))
