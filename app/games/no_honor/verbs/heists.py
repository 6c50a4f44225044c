"""Verbs that make a Defense easier or harder to pass."""

from collections.abc import Iterator
from functools import reduce
from typing import Annotated, ClassVar, Literal

from msgspec.structs import replace
from pydantic import Field

from app.engine import Icon, Words, say, sentences
from app.games.no_honor.events.effects import Shifted, Swapped
from app.games.no_honor.pack.effects import Act, Effect, Speed
from app.games.no_honor.pack.nouns import either
from app.games.no_honor.pack.skills import NO_SKILLS, SKILL_NAMES, SKILLS, Skill, shortfall
from app.games.no_honor.pack.targets import DefenseTarget, SkillTarget
from app.games.no_honor.play import crews
from app.games.no_honor.play.heists import challenges
from app.games.no_honor.play.supply import replace_defense
from app.games.no_honor.state import Match, Post, heist_of
from app.games.no_honor.verbs.amounts import ROLLS, Counted

SUBJECTS = {
    "character": say("a Character"),
    "defense": say("a Defense"),
    "either": say("a Character or a Defense"),
}


class Shift(Counted):
    scheme_types = ("anytime",)
    sign: ClassVar[int]

    on: Literal["character", "defense", "either"]
    skills: Annotated[list[Skill], Field(min_length=1, max_length=4)]
    """The player names one of these."""

    def terms(self) -> dict[str, Words | int]:
        names = [SKILL_NAMES[skill] for skill in dict.fromkeys(self.skills)]
        return {
            "skills": say("any one skill") if len(names) == len(SKILLS) else reduce(either, names),
            "subject": SUBJECTS[self.on],
            "amount": self.amount if isinstance(self.amount, int) else ROLLS[self.amount],
        }

    def icons(self) -> list[Icon]:
        *others, last = ["any-skill"] if set(self.skills) == set(SKILLS) else self.skills
        subjects = ["character", "defense"] if self.on == "either" else [self.on]
        return [*map(Icon, subjects + others), *self.counting(last, "+" if self.sign > 0 else "−")]

    def skills_named(self) -> list[int]:
        return [place for place, skill in enumerate(SKILLS) if skill in self.skills]

    def moment(self, speed: Speed) -> Words:
        return say("It works in Complications, on a skill that one of the heist's lines asks for.")

    def targets(self, game: Match, seat: int) -> list[SkillTarget]:
        heist = game.state.heist
        posts = heist.posts if heist and heist.phase == "complications" else []
        return [one for slot, post in enumerate(posts) for one in self._at(game, slot, post)]

    def _at(self, game: Match, slot: int, post: Post) -> Iterator[SkillTarget]:
        """Only skills that the chosen line asks for are on offer."""
        line = zip(SKILLS, challenges.printed(game, post), strict=True)
        skills = [skill for skill, needed in line if needed and skill in self.skills]
        if self.on != "character":
            yield from (SkillTarget(slot, skill, post.defense) for skill in skills)
        for member_id in post.members if self.on != "defense" else ():
            owner, member = crews.find(game, member_id)
            yield from (SkillTarget(slot, one, member.card, member.id, owner) for one in skills)

    def foresee(self, game: Match, seat: int, target: SkillTarget) -> Words:
        post, (least, most) = heist_of(game).posts[target.slot], self.reach(game, seat)
        have, need = challenges.have(game, post), challenges.need(game, post)
        skill, met = SKILLS.index(target.skill), bool(post.members) and not shortfall(have, need)
        helps, turning = (self.sign > 0) == bool(target.member), None
        for amount in range(most, least - 1, -1) if helps != met else ():
            if challenges.bypassed(game, self._shifted(post, target, amount)) == met:
                break
            turning = amount
        now = say(
            "{skill} is {have} of {need} here.",
            skill=SKILL_NAMES[target.skill],
            have=have[skill],
            need=need[skill],
        )
        return sentences([now, _prospect(turning, least, met=met)])

    def _shifted(self, post: Post, target: SkillTarget, amount: int) -> Post:
        key = target.member or challenges.THE_LINE
        row = list(post.shifts.get(key, NO_SKILLS))
        row[SKILLS.index(target.skill)] += self.sign * amount
        return replace(post, shifts=post.shifts | {key: row})

    def apply(self, game: Match, act: Act[SkillTarget]) -> None:
        target, change = act.target, self.sign * act.amount
        post = heist_of(game).posts[target.slot]
        post.shifts = self._shifted(post, target, act.amount).shifts
        game.announce(Shifted(act.seat, act.card, target, change, challenges.bypassed(game, post)))


def _prospect(turning: int | None, least: int, *, met: bool) -> Words:
    """`turning` is the least amount that would change the challenge's result, if any can."""
    if turning is None:
        return say("It would still be met.") if met else say("It would still fall short.")
    if turning == least:
        return say("It would then fall short.") if met else say("It would then be met.")
    if met:
        return say("It would fall short on a roll of {amount} or more.", amount=turning)
    return say("It would be met on a roll of {amount} or more.", amount=turning)


class Raise(Shift):
    """During Complications, raises a skill of a committed Character or of a Defense's line."""

    sign = 1
    verb: Literal["raise"]

    def describe(self) -> Words:
        return say("In a heist, raise {skills} on {subject} by {amount}.", self.terms())

    def gist(self) -> Words:
        return {
            "character": say("Character +{amount}", amount=self.briefly()),
            "defense": say("Defense +{amount}", amount=self.briefly()),
            "either": say("Any side +{amount}", amount=self.briefly()),
        }[self.on]


class Lower(Shift):
    """During Complications, lowers a skill of a committed Character or of a Defense's line."""

    sign = -1
    verb: Literal["lower"]

    def describe(self) -> Words:
        return say("In a heist, lower {skills} on {subject} by {amount}.", self.terms())

    def gist(self) -> Words:
        return {
            "character": say("Character −{amount}", amount=self.briefly()),
            "defense": say("Defense −{amount}", amount=self.briefly()),
            "either": say("Any side −{amount}", amount=self.briefly()),
        }[self.on]


class Swap(Effect):
    """Replaces a Defense with the next from the deck."""

    verb: Literal["swap"]

    def describe(self) -> Words:
        return say("Outside a heist, replace a Defense with a new one.")

    def gist(self) -> Words:
        return say("Swap a Defense")

    def icons(self) -> list[Icon]:
        return [Icon("swap"), Icon("defense")]

    def targets(self, game: Match, seat: int) -> list[DefenseTarget]:
        return [
            DefenseTarget(place, slot, key)
            for place, job in enumerate([] if game.state.heist else game.state.jobs)
            for slot, key in enumerate(job.defenses)
        ]

    def apply(self, game: Match, act: Act[DefenseTarget]) -> None:
        replacement = replace_defense(game, act.target.job, act.target.slot)
        game.announce(Swapped(act.seat, act.card, replacement))
