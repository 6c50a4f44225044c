"""Whose turn it is, its Map Phase and its Dealer Phase."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, Step, named
from app.engine.events import listed
from app.engine.prompts import Field
from app.games.den_of_thieves import city, deck
from app.games.den_of_thieves.calls import Call, Request, ThiefStep
from app.games.den_of_thieves.cards import SUITS
from app.games.den_of_thieves.closing import Reflect, Tidy
from app.games.den_of_thieves.ending import Poll, conclude
from app.games.den_of_thieves.holdings import card_options, discard_held, items
from app.games.den_of_thieves.making import Gather, RateTrust, bonus_fields, chosen_bonuses
from app.games.den_of_thieves.scene import Establish, Join
from app.games.den_of_thieves.scripts import Reading
from app.games.den_of_thieves.state import (
    GM,
    Scene,
    Story,
    Thief,
    first_time,
    last_round,
    living,
    scene_of,
)
from app.games.den_of_thieves.stirrings import Shift
from app.games.den_of_thieves.telling import fill, mention, narrate
from app.games.den_of_thieves.wounds import Suffer

MOST_THIEVES_A_SEAT = 6
"""Retired ones included."""


def may_recruit(game: Story, seat: int) -> bool:
    if game.options.dealer == "first seat" and seat == GM:
        return False
    made = sum(thief.seat == seat for thief in game.state.thieves)
    return len(living(game, seat)) < game.options.thieves_each and made < MOST_THIEVES_A_SEAT


class LayOut(Step[Story]):
    def run(self, game: Story) -> None:
        city.lay_out(game)


class NextTurn(Step[Story]):
    def run(self, game: Story) -> None:
        state = game.state
        seats = sorted({thief.seat for thief in living(game)})
        later = [seat for seat in seats if state.turn is not None and seat > state.turn]
        if state.crew or not seats:
            conclude(game, "big_score" if state.crew else "all_retired")
            return
        if not later and state.round == last_round(game):
            conclude(game, "round_limit")
            return
        if not later:
            state.round += 1
            if state.round == game.options.rounds_before_score + 1 > 1:
                narrate(
                    game,
                    "score_opens",
                    "Word goes round: the Big Score is ripe for the taking.",
                    moment=True,
                )
        state.turn = (later or seats)[0]
        game.push(MapPhase(state.turn))


def _journey(game: Story, thief: Thief) -> Prompt:
    spaces = (
        list(city.TIPS) if thief.at is None else city.enterable(game, city.NEIGHBOURS[thief.at])
    )
    fields: list[Field] = [Pick("to", [city.space_option(game, space) for space in spaces])]
    others = [
        Option(str(other.id), other.name)
        for other in living(game)
        if other is not thief
        and thief.at is not None
        and other.at == thief.at
        and not city.gaol_of(game, other)
    ]
    if others:
        fields.append(Pick("bring", others, 0, len(others), "Bring along"))
    label = (
        f"Start {thief.name} at a tip of the Crossroads"
        if thief.at is None
        else f"Move {thief.name} one space"
    )
    hint = "Tap a space that glows. The cards there make your scene."
    return Prompt("travel", label, fields, str(thief.id), "Choose whose scene it is", hint)


def _travel(game: Story, thief: Thief, choice: Choice) -> None:
    brought = [game.state.thieves[int(one)] for one in choice.answer.get("bring", [])]
    for one in (thief, *brought):
        city.arrive(game, one, int(choice.one("to")))
    if brought:
        game.announce(
            "brought", f"{thief.name} brings {listed(one.name for one in brought)} along."
        )
    _cast_roles(game, thief)


def _cast_roles(game: Story, thief: Thief) -> None:
    """The next players whose thieves stand elsewhere deal and oppose. Failing them, the house."""
    assert thief.at is not None
    free: list[int | None] = []
    if game.options.dealer == "first seat":
        free = [GM, GM]
    elif game.options.dealer == "rotating":
        here = {one.seat for one in city.at_hand(game, thief.at)}
        free = [seat for seat in game.clockwise(thief.seat) if seat not in here]
        free *= 2 if len(game.seats) == 2 else 1
    dealer, antagonist, *_ = [*free, None, None]
    game.state.scene = Scene(thief.id, thief.at, dealer, antagonist, [thief.id])


class MapPhase(Decision[Story]):
    seat: int

    def waiting(self, game: Story) -> list[int]:
        return [self.seat]

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        for thief in living(game, seat):
            if city.gaol_of(game, thief):
                hint = "The suit that you draw says whether you get out."
                yield Prompt(
                    "try_door", f"Try to get {thief.name} out", subject=str(thief.id), hint=hint
                )
            else:
                yield _journey(game, thief)

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        for thief in living(game, seat):
            if thief.at is None and thief.card:
                label = f"Change {thief.name}'s special bonus"
                yield Prompt(
                    "change_bonus",
                    label,
                    bonus_fields(thief.slots),
                    str(thief.id),
                    ref=f"do:bonus:{thief.id}",
                )
        if may_recruit(game, seat):
            yield Prompt("recruit", "Bring in a new thief", ref="do:recruit:")
        if seat == self.seat and game.state.polled < game.state.round > 2:
            yield Prompt(
                "propose_end",
                "Propose to end the story",
                hint="It ends only if nobody objects.",
                ref="do:end:",
            )

    def resolve(self, game: Story, choice: Choice) -> None:
        state = game.state
        if choice.kind == "recruit":
            game.push(Gather([choice.seat]), RateTrust())
        elif choice.kind == "propose_end":
            state.polled = state.round
            game.push(Poll(game.others(choice.seat)))
        elif choice.kind == "change_bonus":
            state.thieves[int(choice.subject)].bonuses = chosen_bonuses(choice)
        else:
            self._begin(game, state.thieves[int(choice.subject)], choice)

    def _begin(self, game: Story, thief: Thief, choice: Choice) -> None:
        game.state.scenes += 1
        game.new_round(f"Scene {game.state.scenes}: {thief.name}")
        game.push(DealerPhase(), Join(), Establish(), Reflect(), Replace(), NextTurn())
        if choice.kind == "travel":
            _travel(game, thief, choice)
        else:
            _cast_roles(game, thief)
            _try_door(game, thief)


def _try_door(game: Story, thief: Thief) -> None:
    gaol, card = city.gaol_of(game, thief), deck.turn_up(game)
    if not gaol or not card:
        return
    row = list(SUITS).index(card[-1])
    narrate(game, "gaol", fill(gaol.rows[row], thief=thief.name), cards=[card])
    match gaol.outcomes[row]:
        case "bribe":
            game.push(Bribe(thief.id))
        case "beating":
            game.push(Suffer(thief.id, "harm"), Leave(thief.id))
        case "another_leaves":
            game.push(Release(thief.id))


class Bribe(Call):
    kind = "bribe"

    def question(self, game: Story) -> str:
        return "Buy your way out with an item, or stay"

    def options(self, game: Story) -> list[Option]:
        return [*card_options(game, items(self.actor(game))), Option("stay", "Stay inside")]

    def decide(self, game: Story, value: str) -> None:
        if value != "stay":
            game.push(Ransom(self.thief, value))


class Ransom(Request):
    card: str

    def wish(self, game: Story) -> str:
        return f"Is {mention(game, self.card)} worth {self.actor(game).name}'s freedom?"

    def grant(self, game: Story) -> None:
        discard_held(game, self.actor(game), self.card)
        narrate(
            game, "bribe", f"{mention(game, self.card)} changes hands, and a door is left open."
        )
        game.push(Leave(self.thief))


class Leave(ThiefStep):
    def waiting(self, game: Story) -> list[int]:
        return [] if self.actor(game).retired else super().waiting(game)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        yield _journey(game, self.actor(game))

    def resolve(self, game: Story, choice: Choice) -> None:
        out = scene_of(game).out
        _travel(game, self.actor(game), choice)
        scene_of(game).out = out


class Release(Call):
    kind = "release"
    by = "dealer"

    def question(self, game: Story) -> str:
        return "Choose who is let out"

    def options(self, game: Story) -> list[Option]:
        return card_options(
            game, [c for c in city.loose(game, scene_of(game).at) if c in game.pack.persons]
        )

    def decide(self, game: Story, value: str) -> None:
        game.push(
            Shift(
                self.thief, value, list(city.NEIGHBOURS[scene_of(game).at]), "out into the street"
            )
        )


class DealerPhase(Step[Story]):
    def run(self, game: Story) -> None:
        scene = scene_of(game)
        if game.options.dealer == "rotating":
            dealer, antagonist = (
                "the house" if s is None else named(s) for s in (scene.dealer, scene.antagonist)
            )
            game.announce("roles", f"The dealer is {dealer}, and the antagonist is {antagonist}.")
        game.push(Stir(), *(Reading(ace, "each_turn", scene.lead) for ace in game.state.aces[-1:]))


class Stir(Step[Story]):
    """Each face-up card acts once, including one that another has just put on the map."""

    def run(self, game: Story) -> None:
        state, entry = game.state, game.pack.entry
        # An ace on the map is not in play, and the Big Score's cards lie still.
        cards = [
            card
            for cards in state.cells
            for card in cards
            if entry[card].each_turn and card[0] != "A" and card not in state.score
        ]
        for card in sorted(cards, key=lambda card: entry[card].order):
            if first_time(game, f"stirred/{card}"):
                game.push(Reading(card, "each_turn", scene_of(game).lead), self)
                return


class Replace(Step[Story]):
    """A player whose last thief was retired in this scene may make another."""

    def run(self, game: Story) -> None:
        seats = sorted(game.state.thieves[one].seat for one in scene_of(game).cast)
        bereft = [seat for seat in seats if not living(game, seat) and may_recruit(game, seat)]
        if bereft and living(game) and not game.state.crew:
            game.push(Gather(bereft), RateTrust())
        game.push(Tidy())
