"""One draw of a move: its cards, and the maybes that are claimed as answers."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Step, printed, say, sentences
from app.engine.prompts import Field
from app.games.den_of_thieves.cards import BAND, SUIT, maybes, spoken, sure_answers
from app.games.den_of_thieves.events.moves import READING_MS, AcePlayed, Asked, Drew
from app.games.den_of_thieves.moves import HORSEMEN, MOVES
from app.games.den_of_thieves.play import deck
from app.games.den_of_thieves.play.calls import ThiefQuestion
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.moves.claims import claim_option, lodge, not_struck
from app.games.den_of_thieves.play.protagonists.bonds import sweethearts
from app.games.den_of_thieves.play.telling import announce
from app.games.den_of_thieves.state import Ask, Bar, Draw, Story, Thief, scene_of


def new_draw(thief: int, move: str, size: int, ally: str = "") -> Draw:
    asks = [Ask(Asked(move, number)) for number in range(len(MOVES[move].questions))]
    return Draw(thief, move, size, asks, ally=ally)


def main_draw(game: Story) -> Draw:
    return scene_of(game).draws[0]


def among_thieves(draw: Draw) -> bool:
    """A move aimed at another thief does nothing about the rest of the scene."""
    return draw.mark is not None or draw.resisting is not None


def came_off(draw: Draw) -> bool:
    if draw.move in HORSEMEN:
        return any(ask.settled for ask in draw.asks[: len(MOVES[draw.move].questions)])
    return bool(draw.asks[MOVES[draw.move].crux].settled)


def open_asks(draw: Draw) -> list[int]:
    return [number for number, ask in enumerate(draw.asks) if ask.settled is None]


def hindered(game: Story) -> bool:
    return any(draw.move == "hinder" for draw in scene_of(game).draws)


def _bar(game: Story, thief: Thief, card: str) -> Bar | None:
    """Why a maybe cannot be claimed, if it cannot."""
    if BAND[card] == "ace":
        romantic = any(verb.needs_sweetheart for verb in game.pack.entry[card].played)
        return "no_sweetheart" if romantic and not sweethearts(game, thief) else None
    if not troubles.allows(game, [SUIT[card]]):
        return "wrong_suit"
    return None if not_struck(game, thief.id, [card]) else "struck"


class DrawQuestion(ThiefQuestion):
    """A question for a thief about their draw."""

    index: int
    """Which of the move's draws."""

    def draw(self, game: Story) -> Draw:
        return scene_of(game).draws[self.index]


class Deal(Step[Story]):
    index: int

    def run(self, game: Story) -> None:
        draw = scene_of(game).draws[self.index]
        thief = game.state.thieves[draw.thief]
        draw.cards = deck.draw(game, draw.size)
        draw.answers += sure_answers(draw.cards)
        game.count_use(draw.move, thief.seat)
        unsure = maybes(draw.cards)
        draw.barred = {card: bar for card in unsure if (bar := _bar(game, thief, card))}
        drew = Drew(
            thief.character, draw.move, sure_answers(draw.cards), len(unsure), cards=draw.cards
        )
        announce(game, drew, dwell=READING_MS)
        game.push(ClaimMaybes(thief.id, self.index), CountMaybes(self.index))


class ClaimMaybes(DrawQuestion, tag="Claim"):
    def _claimable(self, game: Story) -> list[str]:
        draw = self.draw(game)
        return [card for card in maybes(draw.cards) if card not in draw.barred]

    def _freeable(self, game: Story) -> list[str]:
        faces = [card for card in self.draw(game).cards if BAND[card] == "face"]
        return faces if self.thief in scene_of(game).insight else []

    def whom(self, game: Story) -> int | None:
        draw = self.draw(game)
        wanted = (self.index == 0 and hindered(game)) or draw.left < len(draw.asks)
        possible = self._claimable(game) or self._freeable(game)
        return super().whom(game) if wanted and possible else None

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        cards = self._claimable(game)
        fields: list[Field] = [Pick("maybes", [_maybe(game, c) for c in cards], 0, len(cards))]
        if faces := [Option(card, spoken(card)) for card in self._freeable(game)]:
            label = say("Or free of its suit, as you act on what you learned:")
            fields.append(Pick("insight", faces, 0, 1, label))
        hint = say("Pick each that is true of your story, or none. Each is one more answer.")
        yield Prompt("claim", say("Claim your maybes"), fields, hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        scene = scene_of(game)
        free = choice.many("insight") if "insight" in choice.answer else []
        faces = [c for c in self._claimable(game) if BAND[c] == "face" and c not in free]
        if free:
            scene.insight.remove(self.thief)
        judged = scene.obstacle and scene.dealer is None
        claims = list(dict.fromkeys(choice.many("maybes") + free))
        lodge(game, self.thief, claims, [] if judged else faces)


def _maybe(game: Story, card: str) -> Option:
    if BAND[card] == "face":
        return claim_option(game, card)
    entry = game.pack.entry[card]
    label = say("{card}: put {ace} into play", card=spoken(card), ace=printed(entry.name))
    what = printed(entry.notes or entry.flavour)
    hint = sentences([what, say("An ace in play never returns to the deck.")])
    return Option(card, label, hint=hint)


class CountMaybes(Step[Story], tag="Count"):
    """The claims that stand become answers, and the aces among them go into play."""

    index: int

    def run(self, game: Story) -> None:
        state, scene = game.state, scene_of(game)
        draw = scene.draws[self.index]
        thief = state.thieves[draw.thief]
        draw.counted, scene.claims, draw.sorted = scene.claims, [], True
        draw.answers += len(draw.counted)
        for ace in (card for card in draw.counted if BAND[card] == "ace"):
            covered = state.aces[-1] if state.aces else None
            if covered:
                player = int(state.marks.get(covered, {}).get("_played_by", thief.id))
                scene.aces_to_tell.append((covered, "covered", player))
            state.marks.setdefault(ace, {})["_played_by"] = str(thief.id)
            scene.aces_to_tell.append((ace, "played", thief.id))
            state.aside.remove(ace)
            state.aces.append(ace)
            game.count_use(ace, thief.seat)
            announce(game, AcePlayed(thief.character, ace, covered), moment=True)
        deck.discard_aside(game)
