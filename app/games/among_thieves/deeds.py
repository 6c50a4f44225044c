"""The promises, bribes and betrayals that events tell of."""

from collections.abc import Iterator

from app.engine import Deed, Event


def deeds_in(event: Event) -> Iterator[Deed]:
    match event:
        case {"kind": "promise_kept" | "promise_broken" as verdict, "seat": seat}:
            yield Deed(verdict, seat)
        case {"kind": "bribe", "payer": payer, "payee": payee, "amount": amount}:
            yield Deed("bribe", payer, [payee], amount)
        # If all are dishonorable, nobody is betrayed.
        case {"kind": "reveal", "honorable": [_, *_] as honorable, "dishonorable": traitors}:
            yield from (Deed("betrayal", traitor, honorable) for traitor in traitors)
