"""What operators can count. No label names a table, a guest or a card."""

from prometheus_client import Counter, Gauge, Histogram

MOVES = Counter("thieves_moves", "Moves committed by this node.", ["game"])
RULE_FAULTS = Counter(
    "thieves_rule_faults", "Faults in a game's rules, upgrades or bots.", ["game"]
)
THOUGHTS = Histogram(
    "thieves_thought_seconds",
    "How long a bot took to answer, with its time in the queue.",
    ["game", "level"],
    buckets=(0.01, 0.05, 0.15, 0.3, 1),
)
OVERRUNS = Counter("thieves_bot_overruns", "Bots stopped for thinking too long.", ["game"])
REFUSALS = Counter("thieves_refusals", "Requests and messages refused.", ["code"])
ALERTS = Counter("thieves_alerts", "Attempts to send an alert.", ["by", "outcome"])
ROOMS = Gauge("thieves_rooms", "Tables held in memory.")
SOCKETS = Gauge("thieves_sockets", "Open sockets.")
WAITING = Gauge("thieves_waiting_sockets", "Sockets that are waiting to be let in.")
TASKS = Gauge("thieves_tasks", "Tasks on the event loop.")
