"""How a thief comes by a card: with a token, or by taking it from the map."""

from collections.abc import Iterable

from app.engine import Choice, Option, Prompt, Step
from app.games.den_of_thieves import city, deck, troubles
from app.games.den_of_thieves.calls import Call, Request, ThiefStep
from app.games.den_of_thieves.entrances import Entrances
from app.games.den_of_thieves.holdings import card_options, discard_held, holding, items, shift_bond
from app.games.den_of_thieves.scripts import Reading, reunions
from app.games.den_of_thieves.spells import draw_school
from app.games.den_of_thieves.state import Held, Story, Thief, scene_of
from app.games.den_of_thieves.telling import mention, narrate

GAINS = {
    "item": "{thief} now has {card}.",
    "companion": "{card} throws in with {thief}.",
    "location": "{thief} has a way into {card}.",
}


def gain(game: Story, thief: Thief, card: str, role: str) -> None:
    thief.held.append(Held(card, role))
    if role == "companion":
        shift_bond(thief, game.pack.entry[card].person_name, 1)
    text = GAINS[role].format(thief=thief.name, card=mention(game, card))
    narrate(game, "gained", text, cards=[card])
    game.push(Reading(card, "gained", thief.id), *reunions(game, card, thief.id))
    if card not in game.state.lore:
        game.push(Reading(card, "identity", thief.id))


def spend_token(game: Story, thief: Thief, token: str) -> None:
    if token == "spell":
        found = draw_school(game, thief)
    elif found := bool(card := _search(game, token)):
        assert card
        game.announce(
            "token", f"{thief.name}'s token turns up {mention(game, card)}.", cards=[card]
        )
        game.push(FirstFind(thief.id, token, card))
    if found:
        thief.tokens.remove(token)
    else:
        deck.discard_aside(game)
        game.announce(
            "nothing_found", f"The deck has nothing for {thief.name}, who keeps the token."
        )


def _search(game: Story, token: str) -> str | None:
    def wanted(card: str) -> bool:
        entry = game.pack.entry[card]
        fits = "location" in entry.kinds if token == "location" else token in entry.roles
        return fits and entry.taking.by_token

    return deck.search(game, wanted)


class FirstFind(ThiefStep):
    """A token's first find may be refused. The second is kept."""

    token: str
    card: str

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        name = mention(game, self.card)
        hint = game.pack.entry[self.card].describe()
        yield Prompt("keep", "Keep it", heading=f"Keep {name}?", hint=hint, instant=True)
        yield Prompt("draw_again", "Draw again", hint="You must keep the next one.")

    def resolve(self, game: Story, choice: Choice) -> None:
        card = self.card if choice.kind == "keep" else _search(game, self.token)
        deck.keep(game, card)
        if card:
            gain(game, self.actor(game), card, self.token)
        else:
            self.actor(game).tokens.append(self.token)
            game.announce("nothing_found", "The deck holds no other, so the token is returned.")


def takeable(game: Story, thief: Thief) -> list[Option]:
    """A dealer judges what has been earned. The house asks for a fitting success, or a gift."""
    scene, options = scene_of(game), []
    for card in city.loose(game, scene.at):
        entry = game.pack.entry[card]
        clear = not (scene.obstacle or scene.lost)
        earned = clear and any(move in entry.taking.by for move in scene.successes)
        for role in entry.roles if earned or scene.dealer is not None else ():
            label = f"{entry.name}, as {'an item' if role == 'item' else 'a companion'}"
            options.append(Option(f"{card}/{role}", label, hint=entry.taking.terms))
        if entry.taking.gift and entry.roles and items(thief):
            options.append(Option(f"{card}/gift", f"{entry.name}, for the gift of an item"))
    return options


def reach_for(game: Story, thief: Thief, value: str) -> None:
    card, _, role = value.partition("/")
    if role == "gift":
        game.push(Present(thief.id, card))
    else:
        before = list(game.state.cells[scene_of(game).at])
        game.push(
            Reading(card, "contested", thief.id),
            Entrances(thief.id),
            Contest(thief.id, card, role, before),
        )


class Contest(Step[Story]):
    thief: int
    card: str
    role: str
    before: list[str]

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        here, rivals = game.state.cells[scene.at], game.state.rivals
        if arrived := [card for card in here if card not in self.before]:
            rivals[self.card] = arrived[0]
        # A person who deals judges when the rival is thwarted. The house wants a trouble overcome.
        if arrived or (rivals.get(self.card) in here and scene.dealer is None):
            if scene.guided and not scene.heist:
                troubles.pose(game, rivals[self.card])
        elif self.card in here:
            game.push(Take(self.thief, self.card, self.role))


class Take(Request):
    card: str
    role: str

    topic = "take"

    def wish(self, game: Story) -> str:
        terms = game.pack.entry[self.card].taking.terms
        return f"Has {self.actor(game).name} won {mention(game, self.card)}? {terms}".strip()

    def grant(self, game: Story) -> None:
        scene_of(game).successes = []
        game.state.rivals.pop(self.card, None)
        city.lift(game, self.card)
        gain(game, self.actor(game), self.card, self.role)


class Present(Call):
    card: str

    kind = "present"

    def question(self, game: Story) -> str:
        return f"Choose a gift for {mention(game, self.card)}"

    def options(self, game: Story) -> list[Option]:
        return card_options(game, items(self.actor(game)))

    def decide(self, game: Story, value: str) -> None:
        game.push(Accept(self.thief, self.card, value))


class Accept(Request):
    card: str
    gift: str

    def wish(self, game: Story) -> str:
        return f"Is {mention(game, self.gift)} rare enough for {mention(game, self.card)}?"

    def grant(self, game: Story) -> None:
        thief = self.actor(game)
        discard_held(game, thief, self.gift)
        narrate(game, "gift", f"{thief.name} makes a present of {mention(game, self.gift)}.")
        city.lift(game, self.card)
        gain(game, thief, self.card, game.pack.entry[self.card].roles[-1])


class Wage(Call):
    """A companion who has fought for a thief wants paying, or leaves."""

    card: str

    kind = "wage"

    def question(self, game: Story) -> str:
        return f"Pay {mention(game, self.card)} with an item, or part ways"

    def options(self, game: Story) -> list[Option]:
        if not holding(self.actor(game), self.card):
            return []
        payments = [card for card in items(self.actor(game)) if card != self.card]
        return [*card_options(game, payments), Option(self.card, "Pay nothing")]

    def decide(self, game: Story, value: str) -> None:
        thief, name = self.actor(game), mention(game, self.card)
        discard_held(game, thief, value)
        paid = f"{name} takes {mention(game, value)} as wages."
        narrate(
            game, "wage", f"Unpaid, {name} leaves {thief.name}." if value == self.card else paid
        )
