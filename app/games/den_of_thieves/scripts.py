"""Runs a card's script, one verb at a time."""

from app.engine import Option, Step
from app.games.den_of_thieves import city, deck, stirrings
from app.games.den_of_thieves import effects as verbs
from app.games.den_of_thieves.calls import Call, numbered
from app.games.den_of_thieves.cards import BAND, BANDS, SUIT, SUITS
from app.games.den_of_thieves.holdings import holding, shift_bond, sweethearts
from app.games.den_of_thieves.spells import draw_school, learn
from app.games.den_of_thieves.state import (
    MOST_RATING,
    Spell,
    Story,
    applies,
    first_time,
    scene_of,
    standing,
)
from app.games.den_of_thieves.telling import brief, fill, mention, narrate
from app.games.den_of_thieves.wounds import Suffer

ONCE_A_STORY = ("identity", "contested")


class Reading(Step[Story]):
    """A place in one of a card's scripts."""

    card: str
    occasion: str
    thief: int
    who: str = ""
    index: int = 0
    drawn: str | None = None

    def verb(self, game: Story) -> verbs.Effect:
        return game.pack.entry[self.card].scripts[self.occasion][self.index]

    def run(self, game: Story) -> None:
        script = game.pack.entry[self.card].scripts[self.occasion]
        if self.index >= len(script):
            return
        if self.index == 0 and self.occasion in ONCE_A_STORY:
            marks = game.state.marks.setdefault(self.card, {})
            if f"_{self.occasion}" in marks:
                if self.occasion == "identity" and (lore := game.state.lore.get(self.card)):
                    brief(game, self.card, " ".join(lore))
                return
            marks[f"_{self.occasion}"] = "read"
        rest = Reading(self.card, self.occasion, self.thief, self.who, self.index + 1)
        game.push(rest)
        verb = script[self.index]
        if verb.tag:
            game.state.marks.get(self.card, {}).pop(verb.tag, None)
        if applies(game, self.card, verb.when):
            self._perform(game, verb)
        rest.drawn = self.drawn

    def words(self, game: Story, text: str) -> str:
        card = mention(game, self.drawn) if self.drawn else "nobody"
        return fill(
            text,
            card=card,
            who=self.who or "the stranger",
            thief=game.state.thieves[self.thief].name,
        )

    def say(self, game: Story, text: str, drawn: str | None = None) -> None:
        if text := self.words(game, text.strip()):
            brief(game, self.card, text, [drawn] if drawn else [])
            if self.occasion == "identity":
                game.state.lore.setdefault(self.card, []).append(text)

    def mark(self, game: Story, result: str) -> None:
        if tag := self.verb(game).tag:
            game.state.marks.setdefault(self.card, {})[tag] = result

    def _perform(self, game: Story, verb: verbs.Effect) -> None:
        thief = game.state.thieves[self.thief]
        match verb:
            case verbs.BySuit() | verbs.ByNumber():
                self._look_up(game, verb)
            case verbs.Seek():
                self._seek(game, verb)
            case verbs.Choose():
                game.push(PickRow(self.thief, self.card, self.occasion, self.index))
            case verbs.Say():
                self.say(game, verb.text)
            case verbs.Find():
                self._find(game, verb)
            case verbs.Accompanied():
                found = any(holding(one, card) for one in standing(game) for card in verb.cards)
                self.mark(game, "yes" if found else "no")
            case verbs.Lift():
                for one in standing(game) if first_time(game, "lift_curse") else ():
                    one.curse = max(0, one.curse - 1)
            case verbs.Curse():
                game.push(Suffer(self.thief, "curse"))
            case verbs.Teach(school=""):
                draw_school(game, thief, self.card)
            case verbs.Teach():
                learn(game, thief, Spell(verb.school, source=self.card), [])
            case verbs.Romance():
                game.push(Smitten(self.thief))
            case verbs.Transport():
                spaces = [space for space in city.SPACES if space != city.CENTRE]
                how = "steps through, and is somewhere else"
                game.push(stirrings.Drawn(self.thief, spaces, how, leaving=True))
            case verbs.Approach():
                stirrings.approach(game, self.thief, self.card, verb)
            case verbs.Hunt():
                stirrings.hunt(game, self.thief, self.card)
            case verbs.Cull():
                game.push(stirrings.Squeeze(self.thief, self.card))
            case verbs.Lure():
                game.push(stirrings.Tempt(self.thief, self.card, verb.persons))

    def _look_up(self, game: Story, verb: verbs.BySuit | verbs.ByNumber) -> None:
        self.drawn = card = deck.turn_up(game)
        if not card:
            return
        if isinstance(verb, verbs.BySuit):
            row = list(SUITS).index(card[-1])
        else:
            row = min(BANDS.index(BAND[card]), len(verb.rows) - 1)
        self.mark(game, verb.results()[row])
        self.say(game, f"{verb.lead} {verb.rows[row]}", card)

    def _home(self, game: Story) -> int:
        """Where this card is: on the map, or else with the thieves."""
        space = city.where(game, self.card)
        return scene_of(game).at if space is None else space

    def _seek(self, game: Story, verb: verbs.Seek) -> None:
        def wanted(card: str) -> bool:
            return (
                card not in verb.but
                and not (verb.another and card == self.drawn)
                and (not verb.cards or card in verb.cards)
                and verb.suit in (None, SUIT[card])
                and (not verb.kinds or any(k in verb.kinds for k in game.pack.entry[card].kinds))
            )

        home = self._home(game)
        near = city.SPACES if verb.put == "anywhere" else city.NEIGHBOURS[home]
        room = [space for space in near if city.is_wasteland(game, space)]
        if verb.put == "wasteland" and not room:
            return
        self.drawn = card = deck.search(game, wanted, verb.limit)
        self.mark(game, "found" if card else "missed")
        deck.keep(game, None if verb.put == "discard" else card)
        if not card:
            self.say(game, verb.miss)
            return
        if verb.remember:
            game.state.remembered[self.card] = card
        elif verb.put == "discard":
            game.push(*reunions(game, card, self.thief))
        if verb.put == "for_the_scene":
            scene_of(game).passing.append((card, home))
        if verb.put == "for_the_scene" and home != scene_of(game).at:
            game.announce("stirs", self.words(game, verb.text), cards=[card])
        else:
            self.say(game, verb.text, card)
        if verb.put != "discard":
            game.state.cells[home].append(card)
        if verb.put in ("beside", "wasteland", "anywhere"):
            game.push(stirrings.Shift(self.thief, card, room, "into the Wasteland"))

    def _find(self, game: Story, verb: verbs.Find) -> None:
        card = self.drawn
        if card and card in game.state.discards and card not in game.pack.persons:
            game.state.discards.remove(card)
            game.state.cells[self._home(game)].append(card)
            self.say(game, verb.text)
        else:
            self.say(game, verb.miss)


def reunions(game: Story, card: str, thief: int) -> list[Reading]:
    """What follows from the turning up of a card that another one remembers."""
    return [
        Reading(other, "reunion", thief, mention(game, card))
        for other, named in game.state.remembered.items()
        if named == card and first_time(game, f"reunion/{other}")
    ]


class PickRow(Call):
    card: str
    occasion: str
    index: int

    kind = "detail"

    def _place(self, game: Story) -> tuple[Reading, verbs.Choose]:
        reading = Reading(self.card, self.occasion, self.thief, index=self.index)
        verb = reading.verb(game)
        assert isinstance(verb, verbs.Choose)
        return reading, verb

    def role(self, game: Story) -> str:
        return self._place(game)[1].by

    def open_ended(self, game: Story) -> bool:
        return self._place(game)[1].open_ended

    def question(self, game: Story) -> str:
        reading, verb = self._place(game)
        return reading.words(game, verb.question)

    def options(self, game: Story) -> list[Option]:
        reading, verb = self._place(game)
        return numbered(reading.words(game, row) for row in verb.rows)

    def decide(self, game: Story, value: str) -> None:
        reading, verb = self._place(game)
        reading.mark(game, verb.results()[int(value)])
        reading.say(game, f"{verb.lead} {verb.rows[int(value)]}")


class Smitten(Call):
    kind = "romance"
    hint = "With a thief, your trust in them becomes 4. With anybody else, your bond rises by 2."

    def question(self, game: Story) -> str:
        return f"Choose whom {self.actor(game).name} falls for"

    def options(self, game: Story) -> list[Option]:
        return sweethearts(game, self.actor(game))

    def decide(self, game: Story, value: str) -> None:
        thief = self.actor(game)
        if value.isdigit():
            thief.trust[int(value)] = MOST_RATING
            name = game.state.thieves[int(value)].name
        else:
            shift_bond(thief, game.pack.entry[value].person_name, 2)
            name = mention(game, value)
        narrate(
            game,
            "romance",
            f"At the worst possible moment, {thief.name} falls for {name}.",
            moment=True,
        )
