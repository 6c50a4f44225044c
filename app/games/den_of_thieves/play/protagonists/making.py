"""Making a protagonist, from a card or from nothing."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from msgspec import Struct

from app.engine import Choice, Decision, Option, Pick, Prompt, Text, Words, commas, printed, say
from app.engine.prompts import Field
from app.games.den_of_thieves.events.base import UNNAMED
from app.games.den_of_thieves.events.protagonists import JoinedAudience, ThiefMade
from app.games.den_of_thieves.moves import BONUSES, RATING_NAMES, STATS, TOKEN_FOR, bonuses_for
from app.games.den_of_thieves.pack.entries import Entry
from app.games.den_of_thieves.play import checkpoints, deck
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.state import GM, MOST_RATING, Story, Thief, living
from app.games.den_of_thieves.wording import capitalised, tidy

MOST_THIEVES_A_SEAT = 6
"""Retired ones included."""
LONGEST_NAME = 30
LONGEST_LOOK = 120

BEST_HINTS = {
    "danger": say("It brings two item tokens."),
    "magic": say("It brings two spell tokens."),
    "persuasion": say("It brings two companion tokens."),
    "stealth": say("It brings two location tokens."),
}
OWN_THIEF: list[Field] = [
    Text("name", 1, LONGEST_NAME, say("Name")),
    Text("look", 0, LONGEST_LOOK, say("Looks (optional)")),
    Pick(
        "best",
        [Option(stat, capitalised(RATING_NAMES[stat]), hint=BEST_HINTS[stat]) for stat in STATS],
        label=say("Best at (4)"),
    ),
]


class Draft(Struct):
    name: str
    look: str
    ranking: list[str]
    """The characteristics from best to worst, as far as they are chosen."""


def may_recruit(game: Story, seat: int) -> bool:
    if game.options.dealer == "first seat" and seat == GM:
        return False
    made = sum(thief.seat == seat for thief in game.state.thieves)
    return len(living(game, seat)) < game.options.thieves_each and made < MOST_THIEVES_A_SEAT


def bonus_fields(slots: list[list[str]]) -> list[Field]:
    return [
        Pick(f"bonus{number}", [Option(key, BONUSES[key].name) for key in bonuses_for(stats)])
        for number, stats in enumerate(slots)
    ]


def chosen_bonuses(choice: Choice) -> list[str]:
    return [choice.one(name) for name in choice.answer]


class Gather(Decision[Story]):
    """Some seats each make a thief, all at once, or take a place in the audience."""

    seats: list[int]
    drafts: dict[int, Draft] = {}

    pace = 0.5

    def waiting(self, game: Story) -> list[int]:
        return list(self.seats)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        if draft := self.drafts.get(seat):
            yield _bonus_prompt(draft) if draft.ranking[1:] else _ratings_prompt(draft)
            return
        if free := _free_entries(game):
            cards = [_ready_made(one.card, one.name) for one in free]
            yield Prompt("ready_made", say("Play a ready-made thief"), [Pick("card", cards)])
        heading = say("Tap a ready-made thief, or make your own")
        yield Prompt("own_thief", say("Make my own"), OWN_THIEF, heading=heading)

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        if seat in self.drafts:
            yield Prompt("start_again", say("Start again"), instant=True)
        elif seat in self.seats and (living(game) or self.seats[1:]):
            hint = say("You can still deal, and bring in a thief between scenes.")
            yield Prompt("audience", say("No thief for now"), hint=hint)

    def beaten_to(self, game: Story, prompt: Prompt, answer: object) -> bool:
        taken = [{"card": [thief.card]} for thief in game.state.thieves if thief.card]
        return prompt.kind == "ready_made" and answer in taken

    def take(self, game: Story, choice: Choice) -> None:
        seat = choice.seat
        game.renew_prompts(seat)
        match choice.kind:
            case "own_thief":
                name, look = tidy(choice.text("name"), UNNAMED), tidy(choice.text("look"))
                self.drafts[seat] = Draft(name, look, choice.many("best"))
            case "ratings":
                self.drafts[seat].ranking += choice.one("order").split()
            case "start_again":
                del self.drafts[seat]
            case "bonus":
                self.seats.remove(seat)
                _enter(game, _from_draft(game, seat, self.drafts.pop(seat), chosen_bonuses(choice)))
            case "ready_made":
                self.seats.remove(seat)
                _enter(game, _from_card(game, seat, choice.one("card")))
            case "audience":
                self.seats.remove(seat)
                announce(game, JoinedAudience(seat))
            case _:
                choice.unexpected()
        # A draft can be begun again and again, so only a finished one gives the others more time.
        if seat not in self.seats:
            game.restart_clock()


def _ratings_prompt(draft: Draft) -> Prompt:
    def rated(order: tuple[str, ...]) -> Words:
        return commas(
            say("{stat:cap} {rating}", stat=RATING_NAMES[stat], rating=3 - place)
            for place, stat in enumerate(order)
        )

    orders = permutations(stat for stat in STATS if stat not in draft.ranking)
    field = Pick("order", [Option(" ".join(order), rated(order)) for order in orders])
    hint = say("A rating is how many cards you draw.")
    return Prompt("ratings", say("Rate the other three"), [field], hint=hint)


def _bonus_prompt(draft: Draft) -> Prompt:
    fields = bonus_fields([draft.ranking[-1:]])
    hint = say("Your worst characteristic draws one more card in this one case.")
    return Prompt("bonus", say("Choose your special bonus"), fields, hint=hint)


def _free_entries(game: Story) -> list[Entry]:
    """The ready-made thieves that nobody can see in use. It says nothing of face-down cards."""
    state = game.state
    seen = {card for cards in state.cells for card in cards} | set(state.aces)
    seen.update(card for t in state.thieves for card in (t.card, *(h.card for h in t.held)) if card)
    return [entry for entry in game.pack.cards if entry.thief and entry.card not in seen]


@lru_cache(maxsize=256)
def _ready_made(card: str, name: str) -> Option:
    return Option(card, printed(name), f"ready:{card}")


def _from_draft(game: Story, seat: int, draft: Draft, bonuses: list[str]) -> Thief:
    return Thief(
        id=len(game.state.thieves),
        seat=seat,
        name=draft.name,
        look=draft.look,
        ratings={stat: MOST_RATING - draft.ranking.index(stat) for stat in STATS},
        slots=[draft.ranking[-1:]],
        bonuses=bonuses,
        tokens=[TOKEN_FOR[draft.ranking[0]]] * 2,
    )


def _from_card(game: Story, seat: int, card: str) -> Thief:
    entry = game.pack.entry[card]
    made = entry.thief
    assert made
    _withdraw(game, card)
    return Thief(
        id=len(game.state.thieves),
        seat=seat,
        name=entry.person_name,
        look="",
        ratings=dict(zip(STATS, made.ratings, strict=True)),
        slots=made.slots,
        bonuses=list(made.bonuses),
        tokens=made.purse,
        card=card,
        familiar=entry.familiar if made.short else "",
    )


def _withdraw(game: Story, card: str) -> None:
    state = game.state
    for pile in (state.deck, state.discards):
        if card in pile:
            pile.remove(card)
    for space in [space for space, hidden in state.face_down.items() if hidden == card]:
        del state.face_down[space]
        for other in deck.draw(game, 1):
            deck.keep(game, other)
            state.face_down[space] = other


def _enter(game: Story, thief: Thief) -> None:
    checkpoints.drop(game)
    game.state.thieves.append(thief)
    narrate(game, ThiefMade(thief.seat, thief.character, thief.look))
