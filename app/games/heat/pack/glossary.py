"""What each keyword of a pack means, for the reference."""

from app.engine.packs import Glossary

GLOSSARY: Glossary = {
    "Kinds": {
        "job": "A Job card. A kind does nothing itself: other cards count it, or aim at it.",
        "muscle": "A Muscle card.",
        "brains": "A Brains card.",
        "cover": "A Cover card.",
    },
    "Phases": {
        "A": "The first phase of a Stage. Cards are cancelled in it, so it is never lost.",
        "B": "The second. A shortage of Heat is settled just before it.",
        "C": "The last.",
    },
    "Counts": {
        "record": "The cards in the player's Record, this one included.",
        "record_kind": "The cards of `kind` in the player's Record, this one included.",
        "record_kinds": "The different kinds in the player's Record.",
        "rival_kind": "The rivals who play a card of `kind` in this Stage.",
        "price": "The price of Heat, in dollars.",
        "target_heat": "The Heat that the mark holds. The mark is a rival, chosen with the card.",
    },
    "Conditions": {
        "alone": "Nobody else plays this card in this Stage.",
        "shared": "Somebody else plays this card in this Stage.",
        "record_starts": "The first card of the player's Record is of `kind`.",
        "follows": "The card just before this one in the player's Record is of `kind`.",
        "last_stage": "This is the fourth card of the Record, which fills it.",
        "target_plays": "The mark plays a card of `kind` in this Stage.",
        "guessed": "The player names a kind with the card, and the mark plays that kind.",
    },
    "Victims": {
        "target": "The mark: a rival, chosen with the card.",
        "rivals_playing": "Each rival who plays a card of `kind` in this Stage.",
        "rivals": "Every rival.",
        "rivals_aiming": "Each rival whose mark is this player.",
    },
}
