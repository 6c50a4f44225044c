"""What each keyword of a pack means, for the reference."""

from app.engine.packs import Glossary

_ACTING = {
    "conceal": "Conceal: hiding what you are doing.",
    "danger": "Danger: a risk to life or limb.",
    "manipulate": "Manipulate: charming somebody, or lying to them.",
    "spell": "Spell: casting, bending or resisting one.",
}
_STUDYING = {
    "case": "Case the joint: studying a place.",
    "eyeball": "Eyeball a mark: studying a person.",
    "size_up": "Size up a con: studying a scheme or a tight spot.",
    "sight": "Use the Sight: looking at the magic in things.",
}

GLOSSARY: Glossary = {
    "Suits": {
        "gold": "Diamonds, which stand for money and valuables.",
        "hearts": "Hearts: love and friendship.",
        "leaves": "Clubs: violence and destruction.",
        "tongues": "Spades: secrets and news.",
    },
    "Kinds": {
        "item": "A thing, which a thief may take.",
        "person": "Somebody, whom a thief may take as a companion.",
        "location": "A place, which a location token can find.",
        "event": "Something that happens.",
        "monster": "A creature. If it is the card's first kind, the house prefers it as trouble.",
    },
    "Roles": {
        "item": "The thief holds the card as a thing.",
        "companion": "The thief has it along as a person.",
    },
    "Characteristics": {
        "danger": "Drawn for Danger, and to size up a con.",
        "magic": "Drawn for a Spell, and to use the Sight.",
        "persuasion": "Drawn to Manipulate, and to eyeball a mark.",
        "stealth": "Drawn to Conceal, and to case the joint.",
    },
    "Tokens": {
        "item": "Spent to search the deck for an item.",
        "spell": "Spent to draw a school of magic.",
        "companion": "Spent to search the deck for a companion.",
        "location": "Spent to search the deck for a location.",
    },
    "Moves that act": _ACTING,
    "Moves that study": _STUDYING,
    "Moves": _ACTING | _STUDYING,
    "Moves that are told": _ACTING
    | _STUDYING
    | {
        "get_help": "Get help: calling on somebody with a bond.",
        "help": "Help: backing up another thief's move.",
        "hinder": "Hinder: spoiling another thief's move.",
    },
    "Parts of the heist": {
        "location": "The way in.",
        "person": "Getting past the owner.",
        "item": "Getting away with the prize.",
    },
    "Consequences": {
        "nothing": "It is only told.",
        "harm": "The thief suffers harm.",
        "curse": "The thief is cursed.",
        "lose_item": "The thief loses an item.",
    },
    "Gaol outcomes": {
        "bribe": "The thief may buy their way out with an item.",
        "beating": "The thief suffers harm, and then leaves.",
        "another_leaves": "One of the supporting cast is let out.",
        "stay": "The thief stays inside.",
    },
    "Gains": {
        "card": "One more card, before the draw.",
        "answer": "One more answer, after the draw.",
        "healing": "One less harm.",
    },
    "Costs": {
        "nothing": "The power is free.",
        "flip": "It works once a scene.",
        "sacrifice": "The card is discarded.",
    },
    "Choosers": {
        "dealer": "Whoever is the dealer for this scene.",
        "antagonist": "Whoever is the antagonist for this scene.",
        "protagonist": "The player whose thief's scene it is.",
    },
    "Places for a card that is found": {
        "discard": "It is told of, and discarded.",
        "here": "It is put on the space where the search was made.",
        "beside": "It goes to a neighbouring space, Wasteland if there is any.",
        "wasteland": "It goes to neighbouring Wasteland. With none, there is no search.",
        "anywhere": "It goes to any space, Wasteland if there is any.",
        "for_the_scene": "It is put here until the scene ends.",
    },
}
