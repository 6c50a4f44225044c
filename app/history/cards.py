"""The cards of a game that is over: the words that it was played with, for today's board."""

from typing import Any

Card = dict[str, Any]

WORDS = "name", "group", "text", "flavour", "message"


def as_played(played: list[Card], today: list[Card]) -> list[Card]:
    """Today's cards under their old words. A card that only one list has stays as it is.

    >>> as_played([{"key": "a", "text": "Old", "facts": 1}], [{"key": "a", "text": "", "facts": 2}])
    [{'key': 'a', 'facts': 2, 'text': 'Old'}]
    """
    cards = {card["key"]: card for card in played}
    for card in today:
        if old := cards.get(card["key"]):
            card = {name: value for name, value in card.items() if name not in WORDS}
            card |= {name: old[name] for name in WORDS if name in old}
        cards[card["key"]] = card
    return list(cards.values())
