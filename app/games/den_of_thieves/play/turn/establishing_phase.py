"""The Establishing Phase: who is in the scene, what its cards say, and how the dealer sets it."""

from collections.abc import Iterable

from app.engine import Choice, Decision, Prompt, Question, Step, say
from app.games.den_of_thieves.events.chapters import CameToTheHeist
from app.games.den_of_thieves.events.scenes import Deserted, HeistBegan, Together
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.entrances import Entrances
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.protagonists.holdings import Wage
from app.games.den_of_thieves.play.telling import announce, begin_chapter, narrate
from app.games.den_of_thieves.play.turn.scene_phase import ScenePhase
from app.games.den_of_thieves.state import Story, Thief, living, scene_of, standing


class Join(Decision[Story]):
    """Whoever is at hand, and holds no other role, may bring one thief into the scene."""

    declined: list[int] = []

    pace = 0.4
    passing = "sit_out"

    def open(self, game: Story) -> None:
        scene = scene_of(game)
        at = game.state.thieves[scene.lead].at
        scene.at = scene.at if at is None else at

    def _here(self, game: Story) -> list[Thief]:
        scene = scene_of(game)
        busy = {scene.dealer, scene.antagonist, *self.declined}
        busy.update(game.state.thieves[one].seat for one in scene.cast)
        return [thief for thief in city.at_hand(game, scene.at) if thief.seat not in busy]

    def waiting(self, game: Story) -> list[int]:
        return sorted({thief.seat for thief in self._here(game)}) if standing(game) else []

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        for thief in self._here(game):
            if thief.seat == seat:
                label = say("Join as {thief}", thief=thief.called)
                yield Prompt("join", label, subject=str(thief.id), instant=True)
        heading = say("Join {lead}'s scene?", lead=game.state.thieves[scene_of(game).lead].called)
        at_heist = scene_of(game).at == city.CENTRE
        hint = say("Only those in the heist share the Big Score.") if at_heist else say("")
        yield Prompt("sit_out", say("Watch this one"), heading=heading, hint=hint, instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        if choice.kind == "join":
            scene, thief = scene_of(game), game.state.thieves[int(choice.subject)]
            scene.cast.append(thief.id)
            thief.at = scene.at
        else:
            self.declined.append(choice.seat)
        game.push(self)


class Establish(Step[Story]):
    """Every look-up that the scene's cards call for, as a brief for the dealer."""

    def run(self, game: Story) -> None:
        state, scene = game.state, scene_of(game)
        if not (cast := standing(game)):
            return
        scene.heist = scene.at == city.CENTRE
        characters = [thief.character for thief in cast]
        if scene.heist:
            state.heists_begun += 1
            if "heist_headed" not in state.this_turn:
                begin_chapter(game, CameToTheHeist(state.heists_begun))
            absent = [thief.character for thief in living(game) if thief not in cast]
            began = HeistBegan(characters, state.targets, state.heists_begun, absent)
            narrate(game, began, moment=True)
        elif cast[1:]:
            locked_up = f"held/{scene.lead}" in scene.done
            (announce if locked_up else narrate)(game, Together(characters))
        if not city.in_scene(game):
            narrate(game, Deserted(characters[0]))
        wages: list[Wage] = []
        for thief in cast:
            thief.scenes += 1
            wages += [Wage(thief.id, held.card) for held in thief.held if held.owed]
            for held in thief.held:
                held.owed = False
        game.push(*wages, Entrances(scene.lead), SetScene(), ScenePhase())


class SetScene(Question[Story], tag="Frame"):
    """The dealer frames the scene. The house does so with a trouble from its tables."""

    def whom(self, game: Story) -> int | None:
        return scene_of(game).dealer

    def ask(self, game: Story, seat: int) -> Iterable[Prompt]:
        heading = say("Frame the scene from the brief, aloud or in writing")
        yield Prompt("frame", say("I have set the scene"), heading=heading, instant=True)
        yield Prompt("frame_by_table", say("Deal a trouble from the tables"), instant=True)

    def resolve(self, game: Story, choice: Choice) -> None:
        scene_of(game).framed = True
        if choice.kind == "frame_by_table":
            self.run(game)

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        scene.framed = scene.guided = True
        troubles.pose(game)
        if city.in_scene(game) and not scene.obstacle:
            narrate(game, Deserted(standing(game)[0].character, peaceful=True))
