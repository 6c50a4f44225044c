"""What a leader offers the allies, and what they ask in return."""

from app.engine import Choice, Number, Option, Pick, Prompt, Words, named, say, say_n, sentences
from app.engine.prompts import Field
from app.games.no_honor.events.planning import Overpromise, Share
from app.games.no_honor.play.heists import challenges, teams
from app.games.no_honor.state import Ally, Heist, Match, has_treasure, haul, heist_of

ONLY_BETRAYALS = say("You hold only Betrayals: if the heist succeeds, you will have to play one.")


def share_of(heist: Heist, seat: int) -> Share:
    return Share(seat, heist.allies[seat].coins, heist.allies[seat].treasure)


def _must_betray(game: Match, seat: int) -> bool:
    values = [game.pack.scheme[key].effect.betrayal() for key in game.state.players[seat].hand]
    joint = heist_of(game).job is not None and teams.allies(game)
    return bool(joint and values and all(values))


def caution(game: Match, seat: int) -> Words:
    """What a player should be asked about before they agree to go."""
    missing = challenges.short_in_all(game)
    short = say_n(
        "The team is {count} skill icon short, and fails unless a card or an ability helps it.",
        "The team is {count} skill icons short, and fails unless cards or abilities help it.",
        count=missing,
    )
    return sentences(
        [short if missing else None, ONLY_BETRAYALS if _must_betray(game, seat) else None]
    )


def _opening_shares(game: Match) -> dict[int, int]:
    """What each ally was last offered. A new one gets an equal part for each Character sent."""
    heist, whole, allies = heist_of(game), haul(game), teams.allies(game)
    owners = [seat for post in heist.posts for seat, _ in challenges.team_at(game, post)]
    shares = {seat: heist.allies[seat].coins for seat in allies if seat in heist.allies}
    for seat in allies:
        left = max(0, whole - sum(shares.values()))
        shares.setdefault(seat, min(left, whole * owners.count(seat) // len(owners)))
    return shares


def invitation(game: Match, kind: str, label: Words) -> Prompt:
    heist, allies, whole = heist_of(game), teams.allies(game), haul(game)
    shares = _opening_shares(game)
    fields: list[Field] = [
        Number(
            f"share{ally}", 0, whole, say("Coins for {ally}", ally=named(ally)), start=shares[ally]
        )
        for ally in allies
        if whole
    ]
    if has_treasure(game):
        options = [Option(str(seat), named(seat)) for seat in (heist.leader, *allies)]
        promised = (seat for seat, ally in heist.allies.items() if ally.treasure and seat in allies)
        start = [str(next(promised, heist.leader))]
        fields.append(Pick("treasure", options, label=say("Treasure for"), start=start))
    hint = say("The haul is {haul}, and you keep what is left.", haul=whole)
    return Prompt(
        kind,
        label,
        fields,
        heading=say("Answer your allies"),
        hint=hint if whole else say("There is no haul."),
        caution=caution(game, heist.leader),
    )


def _shares_in(game: Match, choice: Choice) -> dict[int, int]:
    return {ally: choice.answer.get(f"share{ally}", 0) for ally in teams.allies(game)}


def overpromise(game: Match, choice: Choice) -> Overpromise | None:
    promised = sum(_shares_in(game, choice).values())
    return Overpromise(promised, haul(game)) if promised > haul(game) else None


def offer(game: Match, choice: Choice) -> None:
    """Puts terms on the table. Nobody is asked again who has agreed to go for as much or less."""
    heist, shares = heist_of(game), _shares_in(game, choice)
    treasure_to = int(choice.one("treasure")) if has_treasure(game) else heist.leader
    for seat, coins in shares.items():
        new = Ally(coins, treasure_to == seat)
        if (old := heist.allies.get(seat)) and old.would_go_for(new.coins, treasure=new.treasure):
            new.answer = "join"
        heist.allies[seat] = new
    for seat in heist.allies.keys() - shares.keys():
        heist.allies[seat].treasure = False
    heist.phase, heist.party = "offer", [heist.leader, *shares]


def price(game: Match, seat: int) -> Prompt:
    ally = heist_of(game).allies[seat]
    fields: list[Field] = [Number("coins", 0, haul(game), say("Your Coins"), start=ally.coins)]
    if has_treasure(game) and not ally.treasure:
        fields.append(Pick("treasure", [Option("yes", say("And the Treasure"))], 0, 1))
    hint = say("If it is met, you go. Shares are binding, unless somebody plays a Betrayal.")
    return Prompt("demand", say("Name your price"), fields, hint=hint, caution=caution(game, seat))


def can_meet_demands(game: Match) -> bool:
    """Demands can be met without asking again only if they take nothing from another ally."""
    heist = heist_of(game)
    allies = [heist.allies[seat] for seat in heist.party[1:]]
    if not heist.demands or any(ally.answer not in ("join", "demand") for ally in allies):
        return False
    wishes = [ally.wish for ally in allies]
    coins, claims = sum(wish.coins for wish in wishes), sum(wish.treasure for wish in wishes)
    return coins <= haul(game) and claims <= 1


def meet_demands(game: Match) -> None:
    heist = heist_of(game)
    for seat in heist.demands:
        wish = heist.allies[seat].wish
        heist.allies[seat] = Ally(wish.coins, wish.treasure, "join")
