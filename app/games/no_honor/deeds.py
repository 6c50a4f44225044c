"""The promises and betrayals that events tell of. To agree on shares is to promise them."""

from collections.abc import Iterator

from app.engine import Deed, Event


def deeds_in(event: Event) -> Iterator[Deed]:
    match event:
        case {"kind": "reveal", "seat": seat, "betrayal": value}:
            yield Deed("promise_broken" if value else "promise_kept", seat)
        case {"kind": "betrayal", "traitors": traitors, "takes": takes}:
            party = [take["seat"] for take in takes]
            for traitor in traitors:
                yield Deed("betrayal", traitor, [seat for seat in party if seat != traitor])
