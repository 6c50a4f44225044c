"""The pictures that a card may bear, each named for the house design that it was drawn for."""

from typing import Literal, get_args

# A retired design keeps its place here, since stored games and hosts' packs still show it.
Picture = Literal[
    "alibi-for-hire",
    "all-eyes-on-you",
    "big-job",
    "blackout",
    "chargeback",
    "clean-slate",
    "cold-feet",
    "deeper-files",
    "escrow-bonus",
    "firewall",
    "follow-the-money",
    "forensic-audit",
    "friends-in-low-places",
    "front-page-exposé",
    "frozen-accounts",
    "good-name",
    "hostile-takeover",
    "hush-money",
    "known-face",
    "leaked-recording",
    "marked-bills",
    "market-panic",
    "old-friends",
    "open-season",
    "planner-s-cut",
    "protection-racket",
    "severance-pay",
    "thieves-pact",
    "vote-of-confidence",
]

PICTURES: dict[str, Picture] = {name: name for name in get_args(Picture)}
