"""The verbs that Schemes, abilities and Treasures are made of. Importing this defines them all."""

from app.games.no_honor.verbs import characters, hands, heists, money, passives, truth, turn

__all__ = ["characters", "hands", "heists", "money", "passives", "truth", "turn"]
