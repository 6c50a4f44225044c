"""From each version of what Heat stores to the next."""

from app.engine import Upgrade
from app.engine.upgrades import Json


class OutcomesAsFacts(Upgrade):
    def saved(self, saved: Json) -> None:
        if stage := saved["state"]["last_stage"]:
            for outcome in stage["outcomes"]:
                outcome["kind"] = "untyped"


UPGRADES = (OutcomesAsFacts(),)
