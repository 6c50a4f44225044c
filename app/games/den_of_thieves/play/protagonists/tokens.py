"""Spending a token on a card from the deck, or on spells."""

from collections.abc import Iterable

from app.engine import Choice, Prompt, say
from app.games.den_of_thieves.events.holdings import NothingFound, TokenFound
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.calls import ThiefQuestion
from app.games.den_of_thieves.play.protagonists.holdings import gain
from app.games.den_of_thieves.play.protagonists.spells import draw_school
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Story, Thief


def spend_token(game: Story, thief: Thief, token: str) -> None:
    found = draw_school(game, thief) if token == "spell" else _first_search(game, thief, token)
    if found:
        thief.tokens.remove(token)
    else:
        deck.discard_aside(game)
        announce(game, NothingFound(thief.character, token))


def _first_search(game: Story, thief: Thief, token: str) -> bool:
    if card := _search(game, token):
        announce(game, TokenFound(thief.character, card, token))
        game.push(FirstFind(thief.id, token, card))
    return card is not None


def _search(game: Story, token: str) -> str | None:
    def wanted(card: str) -> bool:
        entry = game.pack.entry[card]
        fits = "location" in entry.kinds if token == "location" else token in entry.roles
        return fits and entry.taking.by_token

    return deck.search(game, wanted)


class FirstFind(ThiefQuestion):
    """A token's first find may be refused. The second is kept."""

    token: str
    card: str

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        card = game.pack.mention(self.card)
        heading = say("Keep {card}?", card=card)
        hint = game.pack.entry[self.card].text
        yield Prompt(
            "keep", say("Keep {card}", card=card), heading=heading, hint=hint, instant=True
        )
        yield Prompt("draw_again", say("Draw again"), hint=say("You must keep the next one."))

    def resolve(self, game: Story, choice: Choice) -> None:
        thief = self.actor(game)
        card = self.card if choice.kind == "keep" else _search(game, self.token)
        deck.keep(game, card)
        if card:
            gain(game, thief, card, self.token)
        else:
            thief.tokens.append(self.token)
            announce(game, NothingFound(thief.character, self.token, refused=self.card))
