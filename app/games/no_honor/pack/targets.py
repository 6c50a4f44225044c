"""What a Scheme or an ability can be aimed at."""

from msgspec import Struct

from app.engine import CardKey, Pack, Seat, Words, named, printed, say
from app.games.no_honor.pack.skills import SKILL_NAMES, Skill


class _Target(Struct, frozen=True, tag_field="type"):
    @property
    def value(self) -> str:
        """What a player answers to choose it."""
        raise NotImplementedError

    @property
    def ref(self) -> str:
        """The thing on the table that stands for it."""
        raise NotImplementedError

    def words(self, pack: Pack) -> Words:
        raise NotImplementedError

    def hint(self, texts: dict[str, Words]) -> str:
        """What to read beside its name. `texts` has the rules text of every card."""
        return ""


class RivalTarget(_Target, frozen=True, tag="rival"):
    seat: Seat

    @property
    def value(self) -> str:
        return str(self.seat)

    @property
    def ref(self) -> str:
        return f"seat:{self.seat}"

    def words(self, pack: Pack) -> Words:
        return named(self.seat)


class CharacterTarget(_Target, frozen=True, tag="character"):
    member: str
    card: CardKey
    seat: Seat | None = None
    """Whose crew it is in, if any."""

    @property
    def value(self) -> str:
        return self.member

    @property
    def ref(self) -> str:
        return f"member:{self.member}"

    def words(self, pack: Pack) -> Words:
        name = printed(pack.name_of(self.card))
        return name if self.seat is None else _owned(self.seat, name)


class DiscardTarget(_Target, frozen=True, tag="discard"):
    """A Scheme in the discard pile."""

    card: CardKey

    @property
    def value(self) -> str:
        return self.card

    @property
    def ref(self) -> str:
        return f"discard:{self.card}"

    def words(self, pack: Pack) -> Words:
        return printed(pack.name_of(self.card))

    def hint(self, texts: dict[str, Words]) -> str:
        return texts[self.card]


class JobTarget(_Target, frozen=True, tag="job"):
    """An Objective on the table."""

    job: int
    card: CardKey

    @property
    def value(self) -> str:
        return str(self.job)

    @property
    def ref(self) -> str:
        return f"job:{self.job}"

    def words(self, pack: Pack) -> Words:
        return printed(pack.name_of(self.card))


class DefenseTarget(_Target, frozen=True, tag="defense"):
    job: int
    slot: int
    card: CardKey

    @property
    def value(self) -> str:
        return f"{self.job}/{self.slot}"

    @property
    def ref(self) -> str:
        return f"defense:{self.job}:{self.slot}"

    def words(self, pack: Pack) -> Words:
        return printed(pack.name_of(self.card))


class SkillTarget(_Target, frozen=True, tag="skill"):
    """One skill of a Character on a heist or, with no `member`, of the Defense at that slot."""

    slot: int
    skill: Skill
    card: CardKey
    member: str = ""
    seat: Seat | None = None

    @property
    def value(self) -> str:
        return f"{self.slot}/{self.member}/{self.skill}"

    @property
    def ref(self) -> str:
        return f"member:{self.member}" if self.member else f"post:{self.slot}"

    def words(self, pack: Pack) -> Words:
        name, skill = printed(pack.name_of(self.card)), SKILL_NAMES[self.skill]
        if self.seat is None:
            return say("the {defense} ({skill})", defense=name, skill=skill)
        return say("{character} ({skill})", character=_owned(self.seat, name), skill=skill)


def _owned(seat: int, name: Words) -> Words:
    return say("{seat}'s {character}", seat=named(seat), character=name)


Target = RivalTarget | CharacterTarget | DiscardTarget | JobTarget | DefenseTarget | SkillTarget
