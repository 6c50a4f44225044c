"""What bots and players who answer only awaited prompts never do, or seldom meet."""

from tests.games.den_of_thieves.table import HERE, Den, in_a_scene
from tests.games.den_of_thieves.test_cards import in_gaol
from tests.games.den_of_thieves.test_moves import swayed
from tests.games.den_of_thieves.test_turn import at_the_heist


def stories():
    yield in_gaol("9D").hold("10D").do("try_door").do("bribe", pick="10D").do("travel", to="1")
    yield Den().put(24, "10D 6D JD").visit("10S")
    yield Den().put(24, "10D").visit("JD")
    yield swayed("7D 8D").do("comply")
    yield swayed("7D 8D").do("resist")
    yield at_the_heist().fail().fail()
    yield in_a_scene().put(HERE, "QC").hold("5H").do("take", prize="QC/gift")
    yield in_a_scene(dealer="first seat").do("amend", thief="0", wound="harm", rating=1)

    den = in_a_scene(company=1).put(HERE, "JD").hold("5H").hold("4D")
    den.do("give", card="5H", to="1").do("give", card="4D", to="nobody")
    for _ in range(2):
        den.do("bond", who="other", name="Tam", points=1)
    yield den

    for answer in ("withdraw", "stand_by_it"):
        den = in_a_scene().move("conceal", "7D 8D").do("prepare", extras=["night"])
        yield den.do("query", claim="0").do(answer)

    for payment in ("4D", "QC"):
        den = Den().hold("4D").hold("QC", "companion")
        den.moth.held[1].owed = True
        yield den.visit("10S").do("wage", pick=payment)

    den = in_a_scene()
    den.put(24, " ".join(den.state.deck + den.state.discards))
    yield den.do("token")

    den = Den(thieves_each=2)
    den.state.round = 3
    yield den.do("propose_end").do("play_on").do("recruit").do("audience")


def events():
    return [told.event for den in stories() for told in den.told]
