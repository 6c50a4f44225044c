"""What bots say about invitations, offers and how a heist came out."""

from collections.abc import Iterable

from app.engine import Banter, Happening, Lines, Remark, named, say
from app.games.no_honor.events.exchange import Offered
from app.games.no_honor.events.planning import Demanded, Invited
from app.games.no_honor.events.resolution import Betrayed, Failed, Robbed


class Patter(Banter):
    hears = (Invited, Demanded, Offered, Robbed, Betrayed, Failed)

    def remarks(self, happening: Happening) -> Iterable[Remark]:
        match happening:
            case Invited(leader=leader):
                yield Remark(leader, _pitches(), 0.25)
            case Demanded(seat=seat, leader=leader):
                yield Remark(seat, _prices(leader), 0.4)
            case Offered(seat=seat, to=partner):
                yield Remark(seat, _offers(partner), 0.6)
            case Betrayed(traitors=traitors, takes=takes):
                wronged = [take.seat for take in takes if take.seat not in traitors]
                yield from (Remark(seat, _grudges(traitors), 0.6) for seat in wronged)
                yield from (Remark(seat, _excuses(), 0.6) for seat in traitors)
            case Robbed(leader=leader, takes=takes) if len(takes) > 1:
                yield Remark(leader, _thanks(), 0.2)
            case Failed(leader=leader):
                yield Remark(leader, _regrets(), 0.3)


def _pitches() -> Lines:
    return {
        "loyal": [say("Fair shares, and everybody goes home."), say("You have my word on this.")],
        "greedy": [say("Easy money. Would I lie to you?"), say("Do not read the small print.")],
        "vengeful": [say("Play it straight with me, and we will get along.")],
    }


def _prices(leader: int) -> Lines:
    return {
        "loyal": [say("I only ask what is fair, {leader}.", leader=named(leader))],
        "greedy": [say("Talent costs money, {leader}.", leader=named(leader))],
        "vengeful": [say("That is my price, {leader}. Do not haggle.", leader=named(leader))],
    }


def _offers(partner: int) -> Lines:
    return {
        "loyal": [say("This could suit us both, {partner}.", partner=named(partner))],
        "greedy": [say("I am robbing myself here, {partner}.", partner=named(partner))],
        "vengeful": [say("I will only ask once, {partner}.", partner=named(partner))],
    }


def _grudges(traitors: list[int]) -> Lines:
    return {
        "loyal": [say("We had a deal, {traitors}.", traitors=named(*traitors))],
        "greedy": [say("That was my money, {traitors}.", traitors=named(*traitors))],
        "vengeful": [say("Sleep lightly, {traitors}.", traitors=named(*traitors))],
    }


def _excuses() -> Lines:
    return {
        "loyal": [say("I am not proud of that.")],
        "greedy": [say("Did nobody read the name of the game?")],
        "vengeful": [say("You would have done the same to me.")],
    }


def _thanks() -> Lines:
    return {
        "loyal": [say("That is how it is done. Thank you, all.")],
        "greedy": [say("Sharing. What a waste.")],
        "vengeful": [say("Nobody crossed me. Wise.")],
    }


def _regrets() -> Lines:
    return {
        "loyal": [say("My plan, my fault.")],
        "greedy": [say("I had already spent that.")],
        "vengeful": [say("Somebody will pay for this.")],
    }
