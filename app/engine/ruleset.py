"""What a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, ClassVar, Generic, Literal

from pydantic import BaseModel, ConfigDict

from app.engine.banter import Banter
from app.engine.bots import AnyBot, Bot, BotMaker, Level, Temper
from app.engine.deeds import Deed
from app.engine.errors import NewerVersionError
from app.engine.events import Event, Happening
from app.engine.game import Game, O, P, S, Setup
from app.engine.hidden import Hidden
from app.engine.packs import CardFace, read_pack
from app.engine.rng import Rng
from app.engine.search import Sampler
from app.engine.steps import Anytime
from app.engine.steps.kinds import StepKinds
from app.engine.upgrades import Json, Upgrade

Weight = Literal["light", "medium", "heavy"]


@dataclass(frozen=True, slots=True)
class About:
    id: str
    title: str
    min_players: int
    max_players: int
    minutes: str
    blurb: str
    credit: str
    """Who designed and published the game."""
    house_made: str
    """Which of the content is ours."""
    fortune: str
    """What `Ruleset.fortunes` measures."""
    weight: Weight | None = None
    """How much there is to learn."""
    minutes_with_bots: str | None = None
    """Like `minutes`, for one person among bots."""
    practice_players: int | None = None
    """The size of a practice game, if the smallest is not the best."""


class Options(BaseModel):
    """A table's choices. Each field needs a default, a title and a description for the host."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Ruleset(ABC, Generic[S, P, O]):
    """A game's rules. Its package holds its steps, its house pack and, for a plug-in, its board."""

    about: ClassVar[About]
    rules_version: ClassVar[int] = 1
    """Rises whenever the same seed and moves would give other views or events."""
    kinds_added: ClassVar[dict[int, tuple[str, ...]]] = {}
    """By rules version, the kinds of event and of free prompt that earlier games went without."""
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()
    """From each version of what the game stores to the next, oldest first."""
    state_version: ClassVar[int] = 1
    """The version of all that the game stores. Each of `upgrades` raises it by one."""

    state_type: type[S]
    pack_type: type[P]
    options_type: type[O]
    public_type: ClassVar[type]
    private_type: ClassVar[type]
    events: ClassVar[tuple[type[Happening], ...]] = ()
    """Every kind of event that the game tells. `happenings_in` finds them."""
    hidden: ClassVar[Hidden[Any] | None] = None
    anytime: ClassVar[tuple[Anytime[Any], ...]] = ()
    strategies: ClassVar[Mapping[str, BotMaker]] = {}
    """Simple fixed ways to play, by name, which the game's bots should not lose to."""
    banter: ClassVar[type[Banter]] = Banter
    """What its bots say at a table."""
    house_pack_file: ClassVar[str] = "pack.toml"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "upgrades" in vars(cls) and "state_version" not in vars(cls):
            cls.state_version = 1 + len(cls.upgrades)

    @abstractmethod
    def deal(self, setup: Setup[P, O], rng: Rng) -> S: ...

    @abstractmethod
    def begin(self, game: Game[S, P, O]) -> None:
        """Push the first steps."""

    @abstractmethod
    def public(self, game: Game[S, P, O]) -> object:
        """What everybody sees, built field by field."""

    @abstractmethod
    def private(self, game: Game[S, P, O], seat: int) -> object:
        """What only this seat sees."""

    @abstractmethod
    def bot(self, seat: int, setup: Setup[P, O], rng: Rng) -> Bot[Any, Any, Any]: ...

    @abstractmethod
    def catalog(self, pack: P) -> list[CardFace]:
        """Every different card of a pack. Views name cards by these keys."""

    @abstractmethod
    def fortunes(self, game: Game[S, P, O]) -> list[int]:
        """How each seat truly stands, for the chart in the replay. Secret until the end."""

    def bot_at(self, level: Level, seat: int, setup: Setup[P, O], rng: Rng) -> AnyBot:
        """Override this where a level has a class of its own."""
        return self.bot(seat, setup, rng)

    def new_bot(
        self,
        seat: int,
        setup: Setup[P, O],
        rng: Rng,
        level: Level = "normal",
        temper: Temper | None = None,
    ) -> AnyBot:
        """A bot that is ready to sit down. One that knows of no levels plays alike at all three."""
        bot = self.bot_at(level, seat, setup, rng)
        bot.level, bot.temper = level, temper
        return bot

    def sampler(self, seat: int, setup: Setup[P, O]) -> Sampler[Any, S, P, O] | None:
        """What imagines whole games for a seat, if the game's bots search them."""
        return None

    def deeds(self, event: Event) -> Iterable[Deed]:
        """The promises, bribes and betrayals in a stored event, which may be of any version."""
        return ()

    def end_move(self, game: Game[S, P, O]) -> None:
        """Called when play comes to wait: the time to tell an event that several steps built."""

    def starter(self, game: Game[S, P, O]) -> int:
        """The seat that went first, asked of a finished game for balance reports."""
        return 0

    def closer(self, options: Json) -> int | None:
        """In a story game, the one seat that may write the closing line. None: any may."""
        return None

    def upgrade(self, saved: Json, version: int) -> None:
        """Rewrite a saved game of state version `version` as one of the next version."""
        if version > len(self.upgrades):
            raise NotImplementedError(f"{self.about.title} cannot open state version {version}.")
        self.upgrades[version - 1].saved(saved)

    def upgraded_view(self, view: Json, version: int) -> Json:
        return self._upgraded("view", view, version)

    def upgraded_pack(self, pack: Json, version: int) -> Json:
        return self._upgraded("pack", pack, version)

    def upgraded_options(self, options: Json, version: int) -> Json:
        return self._upgraded("options", options, version)

    def versions_since(self, version: int) -> range:
        if version > self.state_version:
            raise NewerVersionError(f"This game of {self.about.title} was saved by a newer server.")
        return range(version, self.state_version)

    def _upgraded(self, part: str, stored: Json, version: int) -> Json:
        if self.versions_since(version):
            stored = deepcopy(stored)
            for upgrade in self.upgrades[version - 1 :]:
                getattr(upgrade, part)(stored)
        return stored

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    @cached_property
    def step_kinds(self) -> StepKinds:
        bases = [base for base in type(self).__mro__ if Ruleset in base.__mro__[1:]]
        modules = [base.__module__ for base in bases]
        return StepKinds({self.package, *(name.rpartition(".")[0] or name for name in modules)})

    @property
    def board(self) -> Traversable:
        """The folder of a plug-in's board, which is served as `static/games/<its id>/`."""
        return files(self.package).joinpath("board")

    @cached_property
    def house_pack_source(self) -> bytes:
        return files(self.package).joinpath(self.house_pack_file).read_bytes()

    @cached_property
    def house_pack(self) -> P:
        return read_pack(self.house_pack_source, self.pack_type)

    def house_setup(self, players: int, **options: Any) -> Setup[P, O]:
        return Setup(players, self.house_pack, self.options_type(**options))


AnyRuleset = Ruleset[Any, Any, Any]
