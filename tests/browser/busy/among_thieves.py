def haggle(party):
    """A full market: a price, an offer from all who can make one, and some bribes."""
    for kind in ("ask_price", "bribe", "offer", "promise"):
        for socket in party.sockets[:: 2 if kind in ("bribe", "promise") else 1]:
            party.answer(socket, kind)


def moments(party):
    while party.view["public"]["heist"]["number"] < 3:
        party.move()
    yield "quiet"
    haggle(party)
    while True:
        yield "busy"
        party.move()
