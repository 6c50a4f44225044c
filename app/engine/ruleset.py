"""What a game must provide."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any, ClassVar, Generic

from pydantic import BaseModel, ConfigDict

from app.engine.bots import Bot
from app.engine.game import Game, O, P, S, Setup
from app.engine.packs import CardFace, read_pack
from app.engine.rng import Rng
from app.engine.steps import Anytime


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


class Options(BaseModel):
    """A table's choices. Each field needs a default, a title and a description for the host."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Ruleset(ABC, Generic[S, P, O]):
    """A game's rules. Its package holds its steps, and its house pack as `pack.toml`."""

    about: ClassVar[About]
    rules_version: ClassVar[int] = 1
    """Rises whenever the same seed and moves would give other views or events."""
    state_version: ClassVar[int] = 1
    """Rises whenever saved games need `upgrade`."""

    state_type: type[S]
    pack_type: type[P]
    options_type: type[O]
    public_type: ClassVar[type]
    private_type: ClassVar[type]
    anytime: ClassVar[tuple[Anytime[Any], ...]] = ()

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

    def starter(self, game: Game[S, P, O]) -> int:
        """The seat that went first, asked of a finished game for balance reports."""
        return 0

    def upgrade(self, saved: dict[str, Any], version: int) -> None:
        """Rewrite a saved game of state version `version` as one of the next version."""
        raise NotImplementedError(f"{self.about.title} cannot open state version {version}.")

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    @cached_property
    def house_pack_source(self) -> bytes:
        return files(self.package).joinpath("pack.toml").read_bytes()

    @cached_property
    def house_pack(self) -> P:
        return read_pack(self.house_pack_source, self.pack_type)

    def house_setup(self, players: int, **options: Any) -> Setup[P, O]:
        return Setup(players, self.house_pack, self.options_type(**options))


AnyRuleset = Ruleset[Any, Any, Any]
