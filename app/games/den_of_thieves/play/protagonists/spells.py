"""Learning a school of magic, from a token or from an enchanted thing."""

from app.engine import Option, Words, say
from app.games.den_of_thieves.cards import SUIT, SUIT_NAMES, suit_row
from app.games.den_of_thieves.events.protagonists import SpellsLearned
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.calls import Call
from app.games.den_of_thieves.play.options import numbered
from app.games.den_of_thieves.play.telling import fresh_line, narrate
from app.games.den_of_thieves.state import Spell, Story, Thief
from app.games.den_of_thieves.wording import filled


def draw_school(game: Story, thief: Thief, source: str = "") -> bool:
    """Draw a suit, and say whether one came. A token draws past those of earlier tokens."""
    known = {spell.suit for spell in thief.spells if not (source or spell.source)}
    card = deck.search(game, lambda card: SUIT[card] not in known)
    deck.discard_aside(game)
    if card:
        game.push(ChooseSchool(thief.id, card, source))
    return card is not None


def learn(game: Story, thief: Thief, spell: Spell, drawn: list[str]) -> None:
    thief.spells.append(spell)
    line = None if spell.source else fresh_line(game, game.pack.studies.get(spell.school, []))
    source = spell.source or None
    narrate(game, SpellsLearned(thief.character, spell.school, source, line, cards=drawn))


class ChooseSchool(Call, tag="Study"):
    drawn: str
    source: str

    kind = "school"

    def question(self, game: Story) -> Words:
        return say("Choose your spells: you drew {suit}", suit=SUIT_NAMES[SUIT[self.drawn]])

    def _schools(self, game: Story) -> list[str]:
        return game.pack.schools[suit_row(self.drawn)]

    def options(self, game: Story) -> list[Option]:
        return numbered(map(filled, self._schools(game)))

    def decide(self, game: Story, value: str) -> None:
        spell = Spell(self._schools(game)[int(value)], SUIT[self.drawn], self.source)
        learn(game, self.actor(game), spell, [self.drawn])
