"""What each keyword of a pack means, for the reference."""

from app.engine.packs import Glossary

GLOSSARY: Glossary = {
    "Skills": {
        "lies": "The Lies skill, which Characters have and Defenses ask for.",
        "muscle": "The Muscle skill, which Characters have and Defenses ask for.",
        "stealth": "The Stealth skill, which Characters have and Defenses ask for.",
        "tinker": "The Tinker skill, which Characters have and Defenses ask for.",
    },
    "Scheme types": {
        "logistics": "Played on your own turn, in a Logistics action.",
        "modifier": "Played like a Logistics card, and stays on a Character.",
        "anytime": "Played without an action, on anybody's turn or as a reaction.",
        "truth": "Played face down at a Moment of Truth.",
    },
    "Plays to counter": {
        "anytime": "An Anytime, or any Scheme's No Honor half.",
        "logistics": "A Logistics card.",
        "modifier": "A Modifier.",
        "ability": "A Character's ability.",
    },
    "Rolls": {
        "dice": "The player rolls two dice, and picks one.",
        "die": "The player rolls one die.",
    },
    "Penalties": {
        "none": "No harm.",
        "exhaust_one": "One Character at that Defense is exhausted.",
        "exhaust_all": "All the Characters at that Defense are exhausted.",
        "arrest_one": "One Character at that Defense is arrested.",
        "arrest_all": "All the Characters at that Defense are arrested.",
        "kill_one": "One Character at that Defense is killed.",
        "kill_all": "All the Characters at that Defense are killed.",
    },
    "Special rules": {
        "deadly": "A Character who is exhausted on this heist is killed.",
        "draining": "Success exhausts every Character who took part.",
        "veiled": "Its Defenses are dealt once the heist is declared, which then must go ahead.",
    },
    "Measures": {
        "lies": "Lies icons in the crew.",
        "muscle": "Muscle icons in the crew.",
        "stealth": "Stealth icons in the crew.",
        "tinker": "Tinker icons in the crew.",
        "icons": "Skill icons of any sort in the crew.",
        "skills": "Different skills in the crew.",
        "crew": "Characters in the crew.",
        "novices": "Characters of cost 0 in the crew.",
        "modifiers": "Modifiers on the crew.",
        "treasures": "Treasures held.",
        "hand": "Schemes in the hand.",
        "coins": "Coins, before Agendas are paid.",
        "richer": "Rivals with more Coins, before Agendas are paid.",
        "betrayals": "Betrayals played.",
        "wrongs": "Betrayals suffered.",
        "led": "Successful heists led.",
        "joined": "Successful heists as an ally.",
        "jailbreaks": "Prisoners freed.",
        "losses": "Characters lost to Jail or the Graveyard.",
    },
    "Goals": {
        "at_least": "The bonus is paid if the measure is `count` or more.",
        "at_most": "The bonus is paid if the measure is `count` or less.",
        "each": "The bonus is paid for each one, up to `count` times.",
    },
    "Victims": {
        "rival": "Any rival's Character.",
        "committed": "A rival's Character who is on a heist.",
        "exhausted": "A rival's exhausted Character.",
        "betrayer": "A Character of a player who has betrayed you.",
    },
    "Sources": {
        "pool": "The Characters who are for hire.",
        "jail": "The Characters who have been arrested.",
        "graveyard": "The Characters who have been killed.",
    },
    "Head counts": {
        "crew": "The Characters in your crew.",
        "prisoner": "The Characters in Jail.",
        "grave": "The Characters in the Graveyard.",
    },
    "Subjects": {
        "character": "A Character's skill changes.",
        "defense": "What a Defense asks for changes.",
        "either": "The player chooses which.",
    },
    "Bets": {
        "loyal": "Nobody betrays.",
        "betrayed": "Somebody betrays.",
    },
    "Rewards of a bet": {
        "coins": "Coins from the bank.",
        "schemes": "Schemes from the deck.",
        "damages": "Coins from each betrayer.",
    },
    "Occasions": {
        "turn": "The owner's turn starts.",
        "kill": "Any Character is killed.",
        "arrest": "Any Character is arrested.",
        "success": "A heist that the owner is on succeeds.",
        "failure": "A heist that the owner is not on fails.",
        "betrayal": "A Moment of Truth has had a Betrayal.",
        "recruit": "A rival pays to recruit.",
    },
    "Incomes": {
        "coins": "Coins from the bank.",
        "schemes": "Schemes from the deck.",
    },
    "Knacks": {
        "always": "At any Defense.",
        "watch": "At a Defense of the City Watch.",
        "paired": "When two Characters share a Defense.",
        "alone": "When alone at a Defense.",
        "jailbreak": "In a jailbreak.",
        "stage": "Once for each Stage of the Objective.",
    },
}
