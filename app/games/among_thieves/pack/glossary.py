"""What each keyword of a pack means, for the reference."""

from app.engine.packs import Glossary
from app.games.among_thieves.pack.eliminations import BIG_STASH, FAR_BEHIND

GLOSSARY: Glossary = {
    "Table sizes": {
        "all": "The card is used at every table.",
        "7+": "It is used only with seven players or more.",
    },
    "Eliminations": {
        "least_honor": "Whoever has the least honor. No rule ever takes everybody.",
        "most_honor": "Whoever has the most honor.",
        "below_average_honor": "Whoever has less honor than the average of those still in.",
        "far_behind_in_honor": f"Whoever is {FAR_BEHIND} or more honor below the highest.",
        "most_stash": "Whoever has the most cards in their stash.",
        "big_stash": f"Whoever has {BIG_STASH} or more cards in their stash.",
        "least_isk": "Whoever has the least ISK.",
        "below_average_isk": "Whoever has less ISK than the average of those still in.",
    },
    "Victories": {
        "most_isk": "The richest survivor wins. Honor breaks a tie.",
        "most_honor": "The most honorable survivor wins. ISK breaks a tie.",
    },
    "Groups": {
        "team": "Everyone on the heist.",
        "home": "Everyone left off the heist.",
        "honorable": "Each player who was honorable on this heist.",
        "dishonorable": "Each player who was dishonorable on this heist.",
        "heistmaster": "The Heistmaster.",
        "most_honor": "Whoever leads the honor track, unless all are tied.",
        "least_honor": "Whoever trails the honor track, unless all are tied.",
        "bribers": "Everyone who paid more in bribes than they took this turn.",
        "bribed": "Everyone who took more in bribes than they paid this turn.",
        "promise_keepers": "Everyone who promised honor and meant it.",
        "promise_breakers": "Everyone who promised honor and lied.",
        "unsworn": "Everyone who joined the heist without a promise.",
    },
    "Refunds": {
        "home": "Those who bribed and were left off the heist.",
        "bribers": "All who bribed this turn.",
    },
}
