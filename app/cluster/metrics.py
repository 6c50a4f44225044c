"""What operators can count. No label names a table, a guest or a card."""

from prometheus_client import Counter, Gauge

MOVES = Counter("thieves_moves", "Moves committed by this node.", ["game"])
RULE_FAULTS = Counter(
    "thieves_rule_faults", "Faults in a game's rules, upgrades or bots.", ["game"]
)
REFUSALS = Counter("thieves_refusals", "Requests and messages refused.", ["code"])
ROOMS = Gauge("thieves_rooms", "Tables held in memory.")
SOCKETS = Gauge("thieves_sockets", "Open sockets.")
TASKS = Gauge("thieves_tasks", "Tasks on the event loop.")
