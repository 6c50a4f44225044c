"""The noun phrases that cards, prompts and events share."""

from collections.abc import Iterable

from app.engine import Pack, Words, commas, printed, say, say_n


def coins(count: int) -> Words:
    return say_n("{count} Coin", "{count} Coins", count=count)


def schemes(count: int) -> Words:
    return say_n("{count} Scheme", "{count} Schemes", count=count)


def actions(count: int) -> Words:
    return say_n("{count} action", "{count} actions", count=count)


def signed(amount: int) -> Words:
    return say("−{amount}", amount=-amount) if amount < 0 else say("+{amount}", amount=amount)


def numeral(stage: int) -> Words:
    return (say("I"), say("II"), say("III"))[stage - 1]


def either(one: Words, other: Words) -> Words:
    return say("{one} or {other}", one=one, other=other)


def card_names(pack: Pack, keys: Iterable[str]) -> Words:
    return commas(printed(pack.name_of(key)) for key in keys) or say("nothing")


def place_name(pack: Pack, objective: str | None) -> Words:
    """What a heist is against. With no Objective, it is a jailbreak."""
    return printed(pack.name_of(objective)) if objective else say("Jail")


def share(amount: int, *, treasure: bool) -> Words:
    return say("{coins} and the Treasure", coins=coins(amount)) if treasure else coins(amount)
