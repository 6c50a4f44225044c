"""Making a protagonist, and rating trust in the others."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from msgspec import Struct

from app.engine import Choice, Decision, Option, Pick, Prompt, Text, named
from app.engine.prompts import Field
from app.games.den_of_thieves import deck
from app.games.den_of_thieves.moves import BONUSES, STATS, TOKEN_FOR, bonuses_for
from app.games.den_of_thieves.state import Story, Thief, living
from app.games.den_of_thieves.telling import narrate, tidy

USUAL_TRUST = 2
TRUST_OPTIONS = [Option(str(rating), str(rating)) for rating in (1, 2, 3, 4)]


class Draft(Struct):
    name: str
    look: str
    ranking: list[str]
    """The characteristics from best to worst, as far as they are chosen."""


def bonus_fields(slots: list[list[str]]) -> list[Field]:
    return [
        Pick(f"bonus{number}", [Option(key, BONUSES[key][1]) for key in bonuses_for(stats)])
        for number, stats in enumerate(slots)
    ]


def chosen_bonuses(choice: Choice) -> list[str]:
    return [choice.one(name) for name in choice.answer]


def free_cards(game: Story) -> list[str]:
    """The ready-made thieves that nobody can see in use. It says nothing of face-down cards."""
    state = game.state
    seen = {card for cards in state.cells for card in cards} | set(state.aces)
    seen.update(card for t in state.thieves for card in (t.card, *(h.card for h in t.held)) if card)
    return [entry.card for entry in game.pack.cards if entry.thief and entry.card not in seen]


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


class Gather(Decision[Story]):
    """Some seats each make a thief, all at once, or take a place in the audience."""

    seats: list[int]
    drafts: dict[int, Draft] = {}

    pace = 0.5

    def waiting(self, game: Story) -> list[int]:
        return list(self.seats)

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        if draft := self.drafts.get(seat):
            yield self._next_question(draft)
            return
        options = [
            Option(card, game.pack.entry[card].name, f"ready:{card}") for card in free_cards(game)
        ]
        heading = "Tap a ready-made thief, or make your own"
        if options:
            yield Prompt("ready_made", "Play a ready-made thief", [Pick("card", options)])
        best = [
            Option(stat, stat.capitalize(), hint=f"It brings two {TOKEN_FOR[stat]} tokens.")
            for stat in STATS
        ]
        fields: list[Field] = [
            Text("name", 1, 30, "Name"),
            Text("look", 0, 120, "Looks (optional)"),
            Pick("best", best, label="Best at (4)"),
        ]
        yield Prompt("own_thief", "Make my own", fields, heading=heading)

    def _next_question(self, draft: Draft) -> Prompt:
        if len(draft.ranking) > 1:
            hint = "Your worst characteristic draws one more card in this one case."
            return Prompt(
                "bonus", "Choose your special bonus", bonus_fields([draft.ranking[-1:]]), hint=hint
            )
        orders = [
            Option(
                " ".join(order), ", ".join(f"{s.capitalize()} {3 - n}" for n, s in enumerate(order))
            )
            for order in permutations(stat for stat in STATS if stat not in draft.ranking)
        ]
        return Prompt(
            "ratings",
            "Rate the other three",
            [Pick("order", orders)],
            hint="A rating is how many cards you draw.",
        )

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        if seat in self.drafts:
            yield Prompt("start_again", "Start again", instant=True)
        elif seat in self.seats and (living(game) or self.seats[1:]):
            hint = "You can still deal, and bring in a thief between scenes."
            yield Prompt("audience", "No thief for now", hint=hint)

    def take(self, game: Story, choice: Choice) -> None:
        seat = choice.seat
        game.renew_prompts(seat)
        game.restart_clock()
        match choice.kind:
            case "own_thief":
                name, look = tidy(choice.text("name"), "Nobody"), tidy(choice.text("look"))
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
                game.announce("audience", f"{named(seat)} brings in no thief for now.")


def _from_draft(game: Story, seat: int, draft: Draft, bonuses: list[str]) -> Thief:
    ratings: dict[str, int] = {stat: 4 - draft.ranking.index(stat) for stat in STATS}
    tokens: list[str] = [TOKEN_FOR[draft.ranking[0]]] * 2
    return Thief(
        len(game.state.thieves),
        seat,
        draft.name,
        draft.look,
        ratings,
        [draft.ranking[-1:]],
        bonuses,
        tokens,
    )


def _from_card(game: Story, seat: int, card: str) -> Thief:
    entry = game.pack.entry[card]
    made = entry.thief
    assert made
    _withdraw(game, card)
    ratings: dict[str, int] = dict(zip(STATS, made.ratings, strict=True))
    return Thief(
        len(game.state.thieves),
        seat,
        entry.person_name,
        entry.flavour,
        ratings,
        made.slots,
        list(made.bonuses),
        made.purse,
        card,
    )


def _enter(game: Story, thief: Thief) -> None:
    game.state.thieves.append(thief)
    narrate(game, "thief", f"{named(thief.seat)} plays {thief.name}. {thief.look}".strip())


class RateTrust(Decision[Story]):
    """Every thief rates every other whom they have not rated yet."""

    pace = 0.4

    def _unrated(self, game: Story) -> Iterator[tuple[Thief, list[Thief]]]:
        thieves = living(game)
        for thief in thieves:
            if others := [o for o in thieves if o is not thief and o.id not in thief.trust]:
                yield thief, others

    def _first(self, game: Story, seat: int) -> tuple[Thief, list[Thief]]:
        return next(pair for pair in self._unrated(game) if pair[0].seat == seat)

    def waiting(self, game: Story) -> list[int]:
        return sorted({thief.seat for thief, _ in self._unrated(game)})

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        thief, others = self._first(game, seat)
        fields: list[Field] = [
            Pick(str(other.id), TRUST_OPTIONS, label=other.name) for other in others
        ]
        hint = "1 is not at all, 4 is blindly. They draw this many to help you, or to betray you."
        heading = f"How far does {thief.name} trust the others?"
        yield Prompt("trust", "Rate each, 1 to 4", fields, heading=heading, hint=hint)
        yield Prompt("usual_trust", f"Warily: {USUAL_TRUST} for all", instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        thief, others = self._first(game, choice.seat)
        for other in others:
            thief.trust[other.id] = int(choice.one(str(other.id))) if choice.answer else USUAL_TRUST
        game.announce("trust_rated", f"{thief.name} has taken the measure of the others.")
        game.push(self)
