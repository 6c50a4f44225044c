"""What each keyword of a pack means, for the reference."""

from app.engine.packs import Glossary

GLOSSARY: Glossary = {
    "Statuses": {
        "distracted": "The guard sees nothing, and stands still.",
        "bored": "The guard sees two hexes ahead. A Stationary guard is usually so.",
        "interested": "The guard sees along the row ahead. Other guards are usually so.",
        "alert": "The guard sees the whole arc ahead.",
    },
    "Cards to forbid": {
        "run": "The Run card.",
        "hide": "The Hide card.",
        "pick_pocket": "The Pick Pocket card.",
        "arrow": "The Rope Arrow, and every Guard card that is marked as an arrow.",
    },
}
