"""What a Hidden Agenda can count, and how its card says so."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from app.engine import Words, say, say_n
from app.games.no_honor.pack.skills import SKILL_NAMES

Measure = Literal[
    "lies", "muscle", "stealth", "tinker", "icons", "skills", "crew", "novices", "modifiers",
    "treasures", "hand", "coins", "betrayals", "wrongs", "led", "joined", "jailbreaks", "losses",
    "richer",
]  # fmt: skip


class Phrases(NamedTuple):
    each: Words
    none: Words
    some: Callable[[int], Words]


def _icons(skill: Words) -> Phrases:
    return Phrases(
        say("each {skill} icon in your crew", skill=skill),
        say("no {skill} icons in your crew", skill=skill),
        lambda n: say_n(
            "{count} {skill} icon in your crew",
            "{count} {skill} icons in your crew",
            count=n,
            skill=skill,
        ),
    )


PHRASES: dict[str, Phrases] = {
    **{skill: _icons(name) for skill, name in SKILL_NAMES.items()},
    "icons": Phrases(
        say("each skill icon in your crew"),
        say("no skill icons in your crew"),
        lambda n: say_n(
            "{count} skill icon in your crew", "{count} skill icons in your crew", count=n
        ),
    ),
    "skills": Phrases(
        say("each different skill in your crew"),
        say("no different skills in your crew"),
        lambda n: say_n(
            "{count} different skill in your crew", "{count} different skills in your crew", count=n
        ),
    ),
    "crew": Phrases(
        say("each Character in your crew"),
        say("no Characters in your crew"),
        lambda n: say_n(
            "{count} Character in your crew", "{count} Characters in your crew", count=n
        ),
    ),
    "novices": Phrases(
        say("each cost 0 Character in your crew"),
        say("no cost 0 Characters in your crew"),
        lambda n: say_n(
            "{count} cost 0 Character in your crew",
            "{count} cost 0 Characters in your crew",
            count=n,
        ),
    ),
    "modifiers": Phrases(
        say("each Modifier on your crew"),
        say("no Modifiers on your crew"),
        lambda n: say_n("{count} Modifier on your crew", "{count} Modifiers on your crew", count=n),
    ),
    "treasures": Phrases(
        say("each Treasure in front of you"),
        say("no Treasures in front of you"),
        lambda n: say_n(
            "{count} Treasure in front of you", "{count} Treasures in front of you", count=n
        ),
    ),
    "hand": Phrases(
        say("each Scheme in your hand"),
        say("no Schemes in your hand"),
        lambda n: say_n("{count} Scheme in your hand", "{count} Schemes in your hand", count=n),
    ),
    "coins": Phrases(
        say("each Coin before Agendas"),
        say("no Coins before Agendas"),
        lambda n: say_n("{count} Coin before Agendas", "{count} Coins before Agendas", count=n),
    ),
    "richer": Phrases(
        say("each rival with a bigger stash"),
        say("no rivals with a bigger stash"),
        lambda n: say_n(
            "{count} rival with a bigger stash", "{count} rivals with a bigger stash", count=n
        ),
    ),
    "betrayals": Phrases(
        say("each Betrayal played"),
        say("no Betrayals played"),
        lambda n: say_n("{count} Betrayal played", "{count} Betrayals played", count=n),
    ),
    "wrongs": Phrases(
        say("each Betrayal suffered"),
        say("no Betrayals suffered"),
        lambda n: say_n("{count} Betrayal suffered", "{count} Betrayals suffered", count=n),
    ),
    "led": Phrases(
        say("each successful heist led"),
        say("no successful heists led"),
        lambda n: say_n("{count} successful heist led", "{count} successful heists led", count=n),
    ),
    "joined": Phrases(
        say("each successful heist as an ally"),
        say("no successful heists as an ally"),
        lambda n: say_n(
            "{count} successful heist as an ally", "{count} successful heists as an ally", count=n
        ),
    ),
    "jailbreaks": Phrases(
        say("each prisoner freed"),
        say("no prisoners freed"),
        lambda n: say_n("{count} prisoner freed", "{count} prisoners freed", count=n),
    ),
    "losses": Phrases(
        say("each Character lost to Jail or the Graveyard"),
        say("no Characters lost to Jail or the Graveyard"),
        lambda n: say_n(
            "{count} Character lost to Jail or the Graveyard",
            "{count} Characters lost to Jail or the Graveyard",
            count=n,
        ),
    ),
}
