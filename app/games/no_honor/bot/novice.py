"""The easy bot."""

from collections.abc import Iterator

from app.engine import Prompt, Reply
from app.games.no_honor.bot import faith
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.mastermind import Mastermind, Scored
from app.games.no_honor.view import SeatView


class Novice(Mastermind):
    """It makes a beginner's mistakes: it goes on any heist for any share, pays any price, lets its
    rivals' plays and heists stand, lets its hand run out, keeps the first crew that it hires,
    and never thinks of betraying."""

    def volunteer(self, view: SeatView) -> Reply | None:
        return None

    def choose(self, view: SeatView) -> Reply:
        heist = view.public.heist
        if agreeing := view.prompt("join") or view.prompt("meet_demands"):
            return Reply(agreeing)
        if (passing := view.prompt("pass")) and not (heist and heist.leader == self.seat):
            return Reply(passing)
        return super().choose(view)

    def actions(self, sight: Appraisal) -> Iterator[Scored]:
        for worth, reply in super().actions(sight):
            draws_early = reply.prompt.kind == "legwork" and len(sight.hand) > 1
            if not (draws_early or "fire" in reply.answer):
                yield worth, reply

    def truth(self, sight: Appraisal, prompt: Prompt) -> Reply:
        return faith.moment_of_truth(sight, prompt, loyal=True)

    def rest(self, sight: Appraisal) -> Reply:
        return Reply(sight.view.awaited[-1])
