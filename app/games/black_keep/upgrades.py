"""From each version of what the Black Keep stores to the next."""

from app.engine import Upgrade
from app.engine.upgrades import Json


class GuardsRememberTheChase(Upgrade):
    """A pursuit that is under way counts from where its guard now stands.

    Leads, tracks and feats need nothing here: the state's defaults say that there are none.
    """

    def saved(self, saved: Json) -> None:
        for guard in saved["state"]["watch"]["guards"]:
            guard["chase"] = []


UPGRADES = (GuardsRememberTheChase(),)
