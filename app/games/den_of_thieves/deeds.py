"""The bribes and betrayals that events tell of. To hinder another thief is to betray them."""

from collections.abc import Iterator

from app.engine import Deed, Event


def deeds_in(event: Event) -> Iterator[Deed]:
    match event:
        case {"kind": "bribe", "actor": {"seat": seat}}:
            yield Deed("bribe", seat)
        case {"kind": "hinder", "actor": {"seat": seat}, "mover": {"seat": mover}}:
            yield Deed("betrayal", seat, [mover])
