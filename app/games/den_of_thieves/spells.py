"""Learning a school of magic, from a token or from an enchanted thing."""

from app.engine import Option
from app.games.den_of_thieves import deck
from app.games.den_of_thieves.calls import Call, numbered
from app.games.den_of_thieves.cards import SUIT, SUITS
from app.games.den_of_thieves.state import Spell, Story, Thief
from app.games.den_of_thieves.telling import capital, narrate


def draw_school(game: Story, thief: Thief, source: str = "") -> bool:
    """Draw a suit, and say whether one came. A token draws past those of earlier tokens."""
    known = {spell.suit for spell in thief.spells if not (source or spell.source)}
    card = deck.search(game, lambda card: SUIT[card] not in known)
    deck.discard_aside(game)
    if card:
        game.push(Study(thief.id, card, source))
    return card is not None


def learn(game: Story, thief: Thief, spell: Spell, drawn: list[str]) -> None:
    thief.spells.append(spell)
    narrate(game, "spells", f"{thief.name} can work {spell.school}.", cards=drawn)


class Study(Call):
    drawn: str
    source: str

    kind = "school"

    def question(self, game: Story) -> str:
        return f"Choose your spells: you drew {SUIT[self.drawn]}"

    def _schools(self, game: Story) -> list[str]:
        return game.pack.schools[list(SUITS).index(self.drawn[-1])]

    def options(self, game: Story) -> list[Option]:
        return numbered(map(capital, self._schools(game)))

    def decide(self, game: Story, value: str) -> None:
        spell = Spell(self._schools(game)[int(value)], SUIT[self.drawn], self.source)
        learn(game, self.actor(game), spell, [self.drawn])
