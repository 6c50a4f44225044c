"""Whose turn it is, and the Map Phase that begins it."""

from collections.abc import Iterable

from app.engine import Choice, Prompt, SeatQuestion, Step, say
from app.games.den_of_thieves.events.chapters import SceneBegan, ScoreOpened
from app.games.den_of_thieves.play import checkpoints, city
from app.games.den_of_thieves.play.ending import Poll, conclude
from app.games.den_of_thieves.play.house.stakes import heist_is_settled
from app.games.den_of_thieves.play.protagonists.making import (
    Gather,
    bonus_fields,
    chosen_bonuses,
    may_recruit,
)
from app.games.den_of_thieves.play.protagonists.trust import RateTrust
from app.games.den_of_thieves.play.telling import begin_chapter, narrate
from app.games.den_of_thieves.play.turn.closing import Afterwards, Reflect, Replace
from app.games.den_of_thieves.play.turn.dealer_phase import DealerPhase
from app.games.den_of_thieves.play.turn.establishing_phase import Establish, Join
from app.games.den_of_thieves.play.turn.gaol import door_prompt, try_door
from app.games.den_of_thieves.play.turn.travel import bring_along, cast_roles, travel_prompt
from app.games.den_of_thieves.state import Story, Thief, last_round, living


class LayOut(Step[Story]):
    def run(self, game: Story) -> None:
        city.lay_out(game)


class NextTurn(Step[Story]):
    def run(self, game: Story) -> None:
        state = game.state
        seats = sorted({thief.seat for thief in living(game)})
        later = [seat for seat in seats if state.turn is not None and seat > state.turn]
        state.this_turn = []
        if heist_is_settled(game):
            conclude(game, "big_score" if state.crew else "foiled")
            return
        if not seats:
            conclude(game, "all_retired")
            return
        if not later and state.round == last_round(game) > 0:
            conclude(game, "round_limit")
            return
        if not later:
            state.round += 1
            if state.round == game.options.rounds_before_score + 1 > 1:
                narrate(game, ScoreOpened(state.round, *state.targets[1:]), moment=True)
        state.turn = (later or seats)[0]
        game.push(MapPhase(state.turn))


class MapPhase(SeatQuestion[Story]):
    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        for thief in living(game, seat):
            yield door_prompt(thief) if city.gaol_of(game, thief) else travel_prompt(game, thief)

    def allow(self, game: Story, seat: int) -> Iterable[Prompt]:
        for thief in living(game, seat):
            if thief.at is None and thief.card:
                label = say("Change {thief}'s special bonus", thief=thief.called)
                fields, ref = bonus_fields(thief.slots), f"do:bonus:{thief.id}"
                yield Prompt("change_bonus", label, fields, str(thief.id), ref=ref)
        if may_recruit(game, seat) and f"recruit/{seat}" not in game.state.this_turn:
            yield Prompt("recruit", say("Bring in a new thief"), ref="do:recruit:")
        if seat == self.seat and game.state.polled < game.state.round > 2:
            hint = say("It ends only if nobody objects.")
            yield Prompt("propose_end", say("Propose to end the story"), hint=hint, ref="do:end:")

    def resolve(self, game: Story, choice: Choice) -> None:
        state = game.state
        if choice.kind == "travel":
            checkpoints.keep(game, choice.seat, "travel")
        else:
            checkpoints.drop(game)
        match choice.kind:
            case "recruit":
                state.this_turn.append(f"recruit/{choice.seat}")
                game.push(Gather([choice.seat]), RateTrust())
            case "propose_end":
                state.polled = state.round
                game.push(Poll(game.others(choice.seat)))
            case "change_bonus":
                state.thieves[int(choice.subject)].bonuses = chosen_bonuses(choice)
            case "travel":
                thief, to = state.thieves[int(choice.subject)], int(choice.one("to"))
                origin = thief.at
                found = city.arrive(game, thief, to)
                _begin_scene(game, thief, origin, to, found)
                bring_along(game, thief, origin, choice)
                cast_roles(game, thief)
            case "try_door":
                thief = state.thieves[int(choice.subject)]
                _begin_scene(game, thief, thief.at)
                cast_roles(game, thief)
                try_door(game, thief)
            case _:
                choice.unexpected()


def _begin_scene(
    game: Story, thief: Thief, origin: int | None, to: int | None = None, found: str | None = None
) -> None:
    state = game.state
    state.scenes += 1
    attempt = state.heists_begun + 1 if to == city.CENTRE else 0
    if attempt:
        state.this_turn.append("heist_headed")
    begin_chapter(game, SceneBegan(state.scenes, thief.character, origin, to, found, attempt))
    game.push(DealerPhase(), Join(), Establish(), *after_scene())


def after_scene() -> list[Step[Story]]:
    return [Afterwards(), Reflect(), Replace(), NextTurn()]
