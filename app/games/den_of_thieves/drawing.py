"""One draw of a move: the cards, the maybes that are claimed, and where the answers go."""

from collections.abc import Iterable

from app.engine import Choice, Option, Pick, Prompt, Step, plural
from app.engine.prompts import Field
from app.games.den_of_thieves import deck
from app.games.den_of_thieves.calls import ThiefStep
from app.games.den_of_thieves.cards import BAND, INVOLVES, SUIT, maybes, spoken, sure_answers
from app.games.den_of_thieves.claims import lodge
from app.games.den_of_thieves.effects import Romance
from app.games.den_of_thieves.holdings import sweethearts
from app.games.den_of_thieves.moves import HORSEMEN, MOVES
from app.games.den_of_thieves.scripts import Reading
from app.games.den_of_thieves.state import Ask, Draw, Story, scene_of
from app.games.den_of_thieves.telling import narrate, worded
from app.games.den_of_thieves.wounds import READING_MS


def new_draw(thief: int, move: str, size: int, ally: str = "") -> Draw:
    return Draw(thief, move, size, [Ask(one.text) for one in MOVES[move].questions], ally=ally)


def among_thieves(draw: Draw) -> bool:
    """A move aimed at another thief does nothing about the rest of the scene."""
    return draw.mark is not None or draw.resisting is not None


def open_asks(draw: Draw) -> list[int]:
    return [number for number, ask in enumerate(draw.asks) if ask.settled is None]


def hindered(game: Story) -> bool:
    return any(draw.move == "hinder" for draw in scene_of(game).draws)


class DrawStep(ThiefStep):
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
        got = plural(draw.answers, "answer")
        if unsure := maybes(draw.cards):
            got += f" and {plural(len(unsure), 'maybe')}"
        text = f"{thief.name} draws for {MOVES[draw.move].name}: {got}."
        game.announce("draw", text, cards=list(draw.cards), dwell=READING_MS)
        game.push(Claim(thief.id, self.index), Count(self.index))


class Claim(DrawStep):
    def _options(self, game: Story) -> list[Option]:
        options = []
        for card in maybes(self.draw(game).cards):
            entry = game.pack.entry[card]
            if BAND[card] == "face":
                options.append(Option(card, f"{spoken(card)}: it involves {INVOLVES[SUIT[card]]}"))
            elif sweethearts(game, self.actor(game)) or not any(
                isinstance(v, Romance) for v in entry.played
            ):
                hint = f"{entry.flavour} An ace in play never returns to the deck."
                options.append(
                    Option(card, f"{spoken(card)}: put {entry.name} into play", hint=hint)
                )
        return options

    def waiting(self, game: Story) -> list[int]:
        draw = self.draw(game)
        wanted = (self.index == 0 and hindered(game)) or draw.answers < len(draw.asks)
        return super().waiting(game) if wanted and self._options(game) else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        options = self._options(game)
        fields: list[Field] = [Pick("maybes", options, 0, len(options))]
        faces = [Option(o.value, spoken(o.value)) for o in options if BAND[o.value] == "face"]
        if faces and self.thief in scene_of(game).insight:
            fields.append(
                Pick("insight", faces, 0, 1, "Or free of its suit, as you act on what you learned:")
            )
        hint = "Pick each that is true of your story, or none. Each is one more answer."
        yield Prompt("claim", "Claim your maybes", fields, hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        free = choice.many("insight") if "insight" in choice.answer else []
        if free:
            scene_of(game).insight.remove(self.thief)
        faces = [o for o in self._options(game) if BAND[o.value] == "face" and o.value not in free]
        game.push(lodge(game, self.thief, list(dict.fromkeys(choice.many("maybes") + free)), faces))


class Count(Step[Story]):
    """The claims that stand become answers, and the aces among them go into play."""

    index: int

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        draw = scene.draws[self.index]
        draw.counted, scene.claims = scene.claims, []
        draw.answers += len(draw.counted)
        readings: list[Reading] = []
        for ace in (card for card in draw.counted if BAND[card] == "ace"):
            readings += [Reading(card, "covered", draw.thief) for card in game.state.aces[-1:]]
            readings.append(Reading(ace, "played", draw.thief))
            game.state.aside.remove(ace)
            game.state.aces.append(ace)
            game.count_use(ace, game.state.thieves[draw.thief].seat)
            game.announce("ace", f"{game.pack.entry[ace].name} comes into play.", moment=True)
        deck.discard_aside(game)
        game.push(*readings)


class Allot(DrawStep):
    """The drawer gives each answer to a question. The rest go against them."""

    def waiting(self, game: Story) -> list[int]:
        draw = self.draw(game)
        return super().waiting(game) if 0 < draw.answers < len(open_asks(draw)) else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        draw, obstacle = self.draw(game), scene_of(game).obstacle
        move = MOVES[draw.move]

        def option(number: int) -> Option:
            good = worded(game, move.questions[number].good) if number < len(move.questions) else ""
            fits = obstacle and draw.move in obstacle.moves and not among_thieves(draw)
            if fits and number == move.crux:
                good += " This overcomes the trouble."
            return Option(str(number), f"{draw.asks[number].text} {good}".strip())

        field = Pick("questions", list(map(option, open_asks(draw))), draw.answers, draw.answers)
        if draw.move in HORSEMEN:
            yield Prompt("allot", f"Ask {plural(draw.answers, 'question')}", [field])
        else:
            hint = "What you choose goes your way. What you leave goes against you."
            yield Prompt("allot", f"Spend {plural(draw.answers, 'answer')}", [field], hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        self._settle(game, list(map(int, choice.many("questions"))))

    def run(self, game: Story) -> None:
        draw = self.draw(game)
        self._settle(game, open_asks(draw) if draw.answers else [])

    def _settle(self, game: Story, chosen: list[int]) -> None:
        draw = self.draw(game)
        for number in open_asks(draw):
            draw.asks[number].settled = number in chosen
        move, name = MOVES[draw.move], self.actor(game).name
        told = [
            question.good if ask.settled else question.bad
            for question, ask in zip(move.questions, draw.asks, strict=False)
        ]
        if move.second_only and [ask.settled for ask in draw.asks[:2]] == [False, True]:
            told = [move.second_only]
        if draw.move in HORSEMEN and not any(ask.settled for ask in draw.asks):
            told = ["There is nothing to be learned."]
        told = [worded(game, text) for text in told if text]
        told += [
            f"“{ask.text}” That goes {'well' if ask.settled else 'badly'}."
            for ask in draw.asks[len(move.questions) :]
        ]
        doing = f"calls on {draw.ally}" if draw.ally else worded(game, move.doing)
        narrate(game, "outcome", " ".join([f"{name} {doing}.", *told]), thief=self.thief)
