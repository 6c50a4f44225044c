"""The easy bot."""

from app.engine import Reply
from app.games.no_honor.bot import dealing
from app.games.no_honor.bot.appraisal import Appraisal
from app.games.no_honor.bot.mastermind import Mastermind
from app.games.no_honor.view import SeatView


class Novice(Mastermind):
    """It makes a beginner's mistakes: it goes on any heist for any share, lets its rivals' plays
    and heists stand, and never thinks of betraying."""

    def volunteer(self, view: SeatView) -> Reply | None:
        return None

    def choose(self, view: SeatView) -> Reply:
        heist = view.public.heist
        if join := view.prompt("join"):
            return Reply(join)
        if (passing := view.prompt("pass")) and not (heist and heist.leader == self.seat):
            return Reply(passing)
        if truth := view.prompt("truth"):
            return dealing.moment_of_truth(Appraisal(self.pack, self.seat, view), truth, loyal=True)
        return super().choose(view)
