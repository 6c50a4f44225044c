"""A small story game: a hero with a typed name, and weather that can be drawn again."""

from msgspec import Struct

from app.engine import (
    About,
    Correctable,
    Decision,
    Happening,
    Hidden,
    Options,
    Pack,
    Prompt,
    Result,
    Ruleset,
    Text,
    own_words,
    say,
)
from app.engine.bots import RandomBot

WEATHER = ["Spiders fall.", "Rain falls.", "Snow falls."]


class Yarn(Struct):
    hero: str = ""
    day: int = 0
    draws: int = 0


class Seen(Struct):
    hero: str
    correctable: list[Correctable]


class Nothing(Struct):
    pass


class Dawned(Happening, tag="round"):
    day: int
    says = "Day {day}"


class Woke(Happening, tag="woke"):
    hero: str

    def words(self, pack):
        return say("Also, {hero} wakes.", hero=own_words("hero", self.hero))


def tell_the_weather(game, **facts):
    text, game.state.draws = WEATHER[game.state.draws % 3], game.state.draws + 1
    game.announce("weather", text, story=True, moment=True, slot=str(game.state.draws), **facts)


def dawn(game):
    game.state.day += 1
    game.new_round(Dawned(game.state.day))
    game.announce("tally", "Bookkeeping.")
    tell_the_weather(game)
    game.announce(Woke(game.state.hero), story=True)


class Day(Decision):
    def waiting(self, game):
        return [game.state.day % len(game.seats)]

    def ask(self, game, seat):
        if not game.state.hero:
            yield Prompt("name", say("Name the hero"), [Text("name", 1, 12)])
            return
        yield Prompt("sleep", say("Sleep"))
        yield Prompt("redraw", say("Draw again"), subject=str(game.state.draws), awaited=False)
        yield Prompt("rewind", say("Go back"), awaited=False)

    def resolve(self, game, choice):
        if choice.kind == "name":
            game.state.hero = choice.text("name")
        if choice.kind == "redraw":
            tell_the_weather(game, replaces=str(game.state.draws))
        elif choice.kind == "rewind":
            game.announce("rewound", "That did not happen.", since=2)
        elif game.state.day < 3:
            dawn(game)
        else:
            hero = own_words("hero", game.state.hero)
            game.finish(Result.of([0], "ended", say("{hero} sleeps.", hero=hero)))
        game.push(self)


class NoSecrets(Hidden):
    def census(self, game):
        return None

    def redeal(self, game, seat, rng):
        pass


class Tale(Ruleset):
    about = About("tale", "Tale", 2, 4, "1", "", "By nobody.", "", "Days")
    state_type, public_type, private_type = Yarn, Seen, Nothing
    pack_type, options_type = Pack, Options
    hidden = NoSecrets()
    house_pack = Pack(game="tale", name="House")

    def deal(self, setup, rng):
        return Yarn()

    def begin(self, game):
        game.push(Day())

    def public(self, game):
        hero = game.state.hero
        return Seen(hero, [Correctable("hero", 0, say("Name"), 1, 12)] if hero else [])

    def private(self, game, seat):
        return Nothing()

    def bot(self, seat, setup, rng):
        return RandomBot(seat, setup, rng)

    def catalog(self, pack):
        return []

    def fortunes(self, game):
        return [0 for _ in game.seats]
