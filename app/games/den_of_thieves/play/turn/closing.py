"""The end of a scene: trust and bonds move, lost thieves are replaced, and the table is tidied."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Option, Pick, Prompt, Step, say
from app.engine.prompts import Field
from app.games.den_of_thieves.events.protagonists import BondMoved, TrustMoved
from app.games.den_of_thieves.events.scenes import CalledOff
from app.games.den_of_thieves.play.house.stakes import heist_is_settled
from app.games.den_of_thieves.play.protagonists.bonds import move_bond
from app.games.den_of_thieves.play.protagonists.making import Gather, may_recruit
from app.games.den_of_thieves.play.protagonists.trust import RateTrust
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import announce, narrate
from app.games.den_of_thieves.state import MOST_RATING, Story, Thief, living, scene_of
from app.games.den_of_thieves.wording import capitalised


class Afterwards(Step[Story]):
    """What the story has yet to say of a scene, once its action is over."""

    def run(self, game: Story) -> None:
        state, scene = game.state, scene_of(game)
        if scene.heist and not (state.crew or scene.lost):
            narrate(game, CalledOff(state.targets[-1]))
        aces, scene.aces_to_tell = scene.aces_to_tell, []
        if not heist_is_settled(game):
            game.push(*(Reading(*ace) for ace in aces if _is_still_news(game, *ace)))


def _is_still_news(game: Story, ace: str, occasion: str, thief: int) -> bool:
    """What an ace would do while in play is no news once another has covered it."""
    entry = game.pack.entry[ace]
    lapsed = (entry.each_turn or entry.meeting) and ace != game.state.aces[-1]
    return not game.state.thieves[thief].retired and not (occasion == "played" and lapsed)


class Reflect(Decision[Story]):
    """Each thief may trust the others more or less, and says which allies were rewarded."""

    done: list[int] = []

    pace = 0.4

    def _cast(self, game: Story) -> list[Thief]:
        cast = (game.state.thieves[one] for one in scene_of(game).cast)
        return [thief for thief in cast if not thief.retired]

    def _own_and_others(self, game: Story, seat: int) -> tuple[Thief, list[Thief]]:
        cast = self._cast(game)
        own = next(thief for thief in cast if thief.seat == seat)
        return own, [thief for thief in cast if thief is not own]

    def _allies(self, game: Story, thief: Thief) -> list[str]:
        return [ally for one, ally in scene_of(game).helped if one == thief.id]

    def waiting(self, game: Story) -> list[int]:
        cast = [] if heist_is_settled(game) else self._cast(game)
        return sorted(
            t.seat for t in cast if t.seat not in self.done and (cast[1:] or self._allies(game, t))
        )

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        thief, others = self._own_and_others(game, seat)
        fields: list[Field] = [_trust_field(other, thief.trust[other.id]) for other in others]
        if allies := [
            Option(ally, capitalised(game.pack.ally(ally))) for ally in self._allies(game, thief)
        ]:
            label = say("Who was rewarded for helping? Their bond rises, and the others' falls.")
            fields.append(Pick("rewarded", allies, 0, len(allies), label))
        hint = say("Trust that you leave alone stays as it is.")
        yield Prompt("reflect", say("Look back on the scene"), fields, hint=hint)

    def resolve(self, game: Story, choice: Choice) -> None:
        thief, others = self._own_and_others(game, choice.seat)
        # At a full table that could be thirty lines, so the story has only each thief's first.
        tell = narrate
        for other in others:
            for by in map(int, choice.many(f"trust{other.id}")):
                trust = thief.trust[other.id] = thief.trust[other.id] + by
                tell(game, TrustMoved(thief.character, other.character, by, trust))
                tell = announce
        for ally in self._allies(game, thief):
            by = move_bond(game, thief, ally, 1 if ally in choice.many("rewarded") else -1)
            announce(game, BondMoved(thief.character, ally, by, thief.bond_with(ally)))
        self.done.append(choice.seat)
        game.push(self)


def _trust_field(other: Thief, trust: int) -> Pick:
    ways = [Option("-1", say("Less"))] if trust > 1 else []
    ways += [Option("1", say("More"))] if trust < MOST_RATING else []
    label = say("Trust {other} (now {trust})", other=other.called, trust=trust)
    return Pick(f"trust{other.id}", ways, 0, 1, label)


class Replace(Step[Story]):
    """A player whose last thief was retired in this scene may make another."""

    def run(self, game: Story) -> None:
        seats = sorted(game.state.thieves[one].seat for one in scene_of(game).cast)
        bereft = [seat for seat in seats if not living(game, seat) and may_recruit(game, seat)]
        if bereft and living(game) and not heist_is_settled(game):
            game.push(Gather(bereft), RateTrust())
        game.push(Tidy())


class Tidy(Step[Story]):
    def run(self, game: Story) -> None:
        state, scene = game.state, scene_of(game)
        for card in state.cells[scene.at] if scene.framed and not scene.swayed else ():
            if game.pack.entry[card].resents:
                state.marks.setdefault(card, {})["met"] = "unswayed"
        for card, space in scene.passing:
            if card in state.cells[space]:
                state.cells[space].remove(card)
                state.discards.append(card)
        for thief in state.thieves:
            for held in thief.held:
                held.flipped = False
        state.scene = None
