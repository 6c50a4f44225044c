"""Cards and markers that move by themselves, mostly in the dealer phase."""

from app.engine import Option
from app.engine.events import listed
from app.games.den_of_thieves import city, deck
from app.games.den_of_thieves.calls import Call
from app.games.den_of_thieves.cards import BAND, NUMBER, SUIT
from app.games.den_of_thieves.effects import Approach
from app.games.den_of_thieves.holdings import card_options
from app.games.den_of_thieves.state import Story, living, scene_of
from app.games.den_of_thieves.telling import capital, mention, narrate


class Shift(Call):
    """A card goes to one of some spaces. It turns nothing over, and takes no marker along."""

    card: str
    spaces: list[int]
    why: str
    mover: str = "dealer"
    carrying: bool = False

    kind = "shift"

    def role(self, game: Story) -> str:
        return self.mover

    def question(self, game: Story) -> str:
        return f"Move {mention(game, self.card)} {self.why}"

    def options(self, game: Story) -> list[Option]:
        return [city.space_option(game, space) for space in self.spaces]

    def decide(self, game: Story, value: str) -> None:
        start, cards = city.where(game, self.card), [self.card]
        if self.carrying and start is not None:
            cards += [
                card
                for card in city.loose(game, start)
                if card != self.card and {"item", "person"} & set(game.pack.entry[card].kinds)
            ]
        for card in cards:
            city.lift(game, card)
            game.state.cells[int(value)].append(card)
        who = capital(listed(mention(game, card) for card in cards))
        game.announce("stirs", f"{who} {'move' if cards[1:] else 'moves'} {self.why}.")


def approach(game: Story, thief: int, card: str, verb: Approach) -> None:
    mover = verb.mover or card
    start = city.where(game, mover)
    if start is None or mover in game.state.score:
        return
    goal: int | None = city.CENTRE
    name = "the Big Score"
    if verb.toward:
        present = [other for other in verb.toward if city.where(game, other) is not None]
        if not present:
            return
        highest = max(present, key=NUMBER.__getitem__)
        goal, name = city.where(game, highest), mention(game, highest)
    assert goal is not None
    game.push(
        Shift(thief, mover, city.closer(start, goal), f"towards {name}", carrying=verb.carrying)
    )


def hunt(game: Story, thief: int, card: str) -> None:
    lair = city.where(game, card)
    placed = [(one, one.at) for one in living(game) if one.at is not None]
    if lair is None or not placed or not (drawn := deck.turn_up(game)) or BAND[drawn] == "low":
        return
    least = min(city.distance(lair, at) for _, at in placed)
    nearest = [(one, at) for one, at in placed if city.distance(lair, at) == least]
    if BAND[drawn] == "high" and len(nearest) == 1:
        prey, at = nearest[0]
        game.push(Shift(thief, card, city.closer(lair, at), f"towards {prey.name}"))
        return
    lots = deck.draw(game, len(placed))
    deck.discard_aside(game)
    game.announce(
        "hunt", f"{capital(mention(game, card))} calls, and every thief draws.", cards=lots
    )
    for (one, at), lot in reversed(list(zip(placed, lots, strict=False))):
        if SUIT[lot] == "tongues" and at != lair:
            spaces = city.closer(at, lair) if BAND[drawn] == "high" else [lair]
            game.push(
                Drawn(
                    one.id, city.enterable(game, spaces), f"is drawn towards {mention(game, card)}"
                )
            )


class Drawn(Call):
    """A marker moves outside its own Map Phase."""

    spaces: list[int]
    how: str
    leaving: bool = False
    """It takes the thief out of the scene."""

    kind = "drawn"

    def question(self, game: Story) -> str:
        return f"Choose a space: {self.actor(game).name} {self.how}"

    def options(self, game: Story) -> list[Option]:
        return [city.space_option(game, space) for space in self.spaces]

    def decide(self, game: Story, value: str) -> None:
        city.arrive(game, self.actor(game), int(value))
        if self.leaving:
            scene_of(game).out.append(self.thief)
        narrate(game, "drawn", f"{self.actor(game).name} {self.how}.")


class Squeeze(Call):
    """Too many people after one prize: the lowest number drops out."""

    card: str

    kind = "cull"
    by = "antagonist"

    def question(self, game: Story) -> str:
        return f"Choose who loses the race for {mention(game, self.card)}"

    def options(self, game: Story) -> list[Option]:
        space = city.where(game, self.card)
        persons = (
            [] if space is None else [c for c in city.loose(game, space) if c in game.pack.persons]
        )
        numbers = [card for card in persons if BAND[card] != "face"]
        if len(persons) < 2 or not numbers:
            return []
        lowest = min(NUMBER[card] for card in numbers)
        return card_options(game, [card for card in numbers if NUMBER[card] == lowest])

    def decide(self, game: Story, value: str) -> None:
        city.lift(game, value)
        game.state.discards.append(value)
        text = f"{mention(game, value)} came too near {mention(game, self.card)}, and vanished."
        narrate(game, "culled", text)


class Tempt(Call):
    card: str
    left: int
    moved: list[str] = []

    kind = "lure"
    by = "antagonist"

    def question(self, game: Story) -> str:
        return f"Choose who moves towards {mention(game, self.card)}"

    def options(self, game: Story) -> list[Option]:
        if (goal := city.where(game, self.card)) is None:
            return []
        elsewhere = [
            c for space, cards in enumerate(game.state.cells) if space != goal for c in cards
        ]
        fixed = self.moved + game.state.score
        return card_options(
            game, [c for c in elsewhere if c in game.pack.persons and c not in fixed]
        )

    def decide(self, game: Story, value: str) -> None:
        start, goal = city.where(game, value), city.where(game, self.card)
        assert start is not None
        assert goal is not None
        if self.left > 1:
            game.push(Tempt(self.thief, self.card, self.left - 1, [*self.moved, value]))
        why = f"towards {mention(game, self.card)}"
        game.push(Shift(self.thief, value, city.closer(start, goal), why, "antagonist"))
