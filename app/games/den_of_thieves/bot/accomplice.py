"""A thief who writes no prose: it meets trouble with its best move, and heads for the Score."""

from app.engine import Bot, Happening, Pick, Prompt, Reply, Temper
from app.games.den_of_thieves.cards import BAND, CODES, SUIT
from app.games.den_of_thieves.events.chapters import SceneBegan
from app.games.den_of_thieves.events.holdings import NothingFound, TokenFound
from app.games.den_of_thieves.events.moves import Outcome, WillHelp, WillHinder
from app.games.den_of_thieves.events.protagonists import SpellsLearned
from app.games.den_of_thieves.events.rulings import ALLY, Refused
from app.games.den_of_thieves.events.scenes import TroublePosed
from app.games.den_of_thieves.moves import BONUSES, HORSEMEN, MOVES, VIRTUES
from app.games.den_of_thieves.pack.entries import Entry
from app.games.den_of_thieves.pack.model import DenPack
from app.games.den_of_thieves.play.city import CENTRE, distance
from app.games.den_of_thieves.state import DenOptions
from app.games.den_of_thieves.view import SeatView
from app.games.den_of_thieves.view.scene import ApproachView, SceneView
from app.games.den_of_thieves.view.thieves import ThiefView

AGREEABLE = (
    "join",
    "allow",
    "grant",
    "keep",
    "give_answer",
    "agree",
    "comply",
    "frame_by_table",
    "turn",
    "withdraw",
    "abstain",
)
"""The prompts that it prefers, where it has no reason of its own."""

TOO_HURT = 3
WORTH_A_CURE = 2
NEARLY_AS_GOOD = 8
"""After a setback it changes its approach, if that costs no more of the odds than this."""
OWN_ENDING = 0.5
"""How often it takes the first epilogue on offer, which is its thief's own."""
TRUST: dict[Temper | None, str] = {"loyal": "22334", "greedy": "12223"}
USUAL_TRUST = "12233"
"""It draws its trust in each thief from these."""


class Accomplice(Bot[SeatView, DenPack, DenOptions]):
    hears = (
        *(TroublePosed, Refused, Outcome, SceneBegan),
        *(TokenFound, NothingFound, SpellsLearned, WillHelp, WillHinder),
    )

    pressed = False
    """The dealer has just said that something more must be done."""
    has_spent = False
    """A token has been spent in this scene."""
    quarry: str | None = None
    """The card that this scene's first trouble came from. It leaves other prizes alone."""

    grudges: frozenset[int] = frozenset()
    """The thieves who have hindered it, and have not helped it since."""

    def hear(self, happening: Happening) -> None:
        if isinstance(happening, WillHelp | WillHinder):
            if happening.mover.seat == self.seat:
                if isinstance(happening, WillHinder):
                    self.grudges |= {happening.actor.id}
                else:
                    self.grudges -= {happening.actor.id}
            return
        if isinstance(happening, TroublePosed):
            self.quarry = self.quarry or happening.card
            return
        if isinstance(happening, SceneBegan):
            self.quarry = None
        self.pressed = isinstance(happening, Refused)
        if not isinstance(happening, Refused | Outcome):
            self.has_spent = not isinstance(happening, SceneBegan)

    def volunteer(self, view: SeatView) -> Reply | None:
        scene = view.public.scene
        if not scene or not view.prompt("wrap_up") or scene.beats > 8:
            return None
        # It gathers for the heist once a scene's own business is done, so that the story reads.
        idle = not scene.obstacle and not self._prizes(view)
        if (token := view.prompt("token")) and idle and not self.has_spent:
            return Reply(token)
        if (
            (rest := view.prompt("rest"))
            and scene.dealer is None
            and self._own(view).harm >= TOO_HURT
            and not self._prizes(view)
        ):
            return Reply(rest)
        if idle:
            for kind in ("cure", "offer", "rest"):
                for prompt in view.prompts:
                    if prompt.kind == kind and self._has_point(view, prompt):
                        return self._anyhow(prompt)
        if (bond := view.prompt("bond")) and self._own(view).bond_points > 1:
            known = {one.name for one in self._own(view).bonds} | set(self._own(view).declared)
            for card in view.public.cells[scene.at]:
                entry = self.pack.entry[card]
                if (
                    entry.kinds == ["person"]
                    and self.quarry in (None, card)
                    and entry.person_name not in known
                    and not scene.heist
                    and scene.overcome
                    and not scene.obstacle
                ):
                    return Reply(bond, who=card, name="", points=2)
        return None

    def _has_point(self, view: SeatView, prompt: Prompt) -> bool:
        """Most offers open a thread for a storyteller, which a bot would leave hanging."""
        if prompt.kind != "offer":
            return prompt.kind != "cure" or self._own(view).harm >= WORTH_A_CURE
        card, _, number = prompt.subject.partition("/")
        return self.pack.entry[card].offers[int(number)].once

    def _unfit(self, view: SeatView, prompt: Prompt) -> list[str]:
        """As dealer it holds to the house's terms: a claim's suit must fit the trouble."""
        scene = self._scene(view)
        claims = prompt.values("claims") if scene.obstacle else []
        return [claim for claim in claims if not self._fits(scene, claim)]

    def _fits(self, scene: SceneView, claim: str) -> bool:
        involved = scene.obstacle.involves if scene.obstacle else []
        if claim in CODES:
            return SUIT[claim] in involved
        if claim in BONUSES or claim.startswith(ALLY):
            return True
        suits = self.pack.power(claim)[-1].suits
        return not suits or any(suit in involved for suit in suits)

    def choose(self, view: SeatView) -> Reply:
        prompts = {prompt.kind: prompt for prompt in self._in_any_order(view.awaited)}
        if "wrap_up" in prompts:
            return self._play(view, prompts)
        if "help" in prompts:
            return Reply(prompts[self._side(view)])
        if "refuse" in prompts and (wish := self._scene(view).wish) and not wish.earned:
            return Reply(prompts["refuse"])
        if "object" in prompts and (unfit := self._unfit(view, prompts["object"])):
            return Reply(prompts["object"], claims=unfit)
        if "trust" in prompts:
            fields = prompts["trust"].fields
            return Reply(prompts["trust"], **{field.name: self._trust() for field in fields})
        for kind, plan in (
            ("ready_made", self._ready_made),
            ("travel", self._travel),
            ("prepare", self._prepare),
            ("claim", self._claim),
            ("boost", self._boost),
            ("allot", self._allot),
            ("reflect", self._reflect),
            ("epilogue", self._epilogue),
        ):
            if kind in prompts:
                return plan(view, prompts[kind])
        kind = next((kind for kind in AGREEABLE if kind in prompts), next(iter(prompts)))
        return self._anyhow(prompts[kind])

    def _in_any_order(self, prompts: list[Prompt]) -> list[Prompt]:
        several_thieves = self.options.thieves_each > 1
        return self.rng.shuffled(prompts) if several_thieves else prompts

    def _trust(self) -> str:
        return self.rng.choice(TRUST.get(self.temper, USUAL_TRUST))

    def _anyhow(self, prompt: Prompt) -> Reply:
        return Reply(prompt, **prompt.at_random(self.rng))

    def _scene(self, view: SeatView) -> SceneView:
        assert view.public.scene
        return view.public.scene

    def _own(self, view: SeatView) -> ThiefView:
        cast = (view.public.thieves[one] for one in self._scene(view).cast)
        return next(thief for thief in cast if thief.seat == self.seat)

    def _ready_made(self, view: SeatView, prompt: Prompt) -> Reply:
        """The house's deeds are written for grown people, and not for a child or a beast."""
        cards = prompt.values("card")
        people = [c for c in cards if self.pack.entry[c].talks and self.pack.entry[c].romance]
        return Reply(prompt, card=self.rng.choice(people or cards))

    def _travel(self, view: SeatView, prompt: Prompt) -> Reply:
        public = view.public
        rounds_left = max(0, public.opens - public.round)

        def appeal(value: str) -> float:
            space = int(value)
            late = max(0, distance(space, CENTRE) - rounds_left)
            entries = [self.pack.entry[card] for card in public.cells[space]]
            gaol = space != CENTRE and any(entry.gaol for entry in entries)
            return self._appeal(entries) - 3 * late - 7 * gaol + 1.5 * self.rng.fraction()

        to = max(prompt.values("to"), key=appeal)
        if len(prompt.fields) == 1:
            return Reply(prompt, to=to)
        return Reply(prompt, to=to, bring=prompt.values("bring") if int(to) == CENTRE else [])

    def _appeal(self, entries: list[Entry]) -> float:
        """Of a space that has these cards face up."""
        fresh = not entries or any(entry.roles for entry in entries)
        return fresh + (self.temper == "greedy" and any("item" in one.roles for one in entries))

    def _play(self, view: SeatView, prompts: dict[str, Prompt]) -> Reply:
        scene, thief = self._scene(view), self._own(view)
        ways = [one for one in scene.approaches if one.thief == thief.id]
        if scene.obstacle:
            if scene.heist or thief.harm < TOO_HURT:
                return Reply(prompts["move"], move=self._approach(scene, ways))
        elif self.pressed or not (scene.draws or scene.guided):
            return Reply(
                prompts["move"], move=max(VIRTUES, key=lambda m: thief.ratings[MOVES[m].draws])
            )
        elif (prizes := self._prizes(view)) and not scene.lost and scene.beats < 6:
            return Reply(prompts["take"], prize=prizes[0])
        return Reply(prompts["wrap_up"])

    def _prizes(self, view: SeatView) -> list[str]:
        take = view.prompt("take")
        prizes = take.values("prize") if take and self._scene(view).successes else []
        return [one for one in prizes if self.quarry in (None, one.partition("/")[0])]

    def _approach(self, scene: SceneView, ways: list[ApproachView]) -> str:
        failed = scene.draws[0].move if scene.setbacks and scene.draws else None
        good = [one for one in ways if one.fits and one.odds >= ways[0].odds - NEARLY_AS_GOOD]
        return next((one.move for one in good if one.move != failed), ways[0].move)

    def _epilogue(self, view: SeatView, prompt: Prompt) -> Reply:
        return Reply(prompt, pick="0") if self.rng.chance(OWN_ENDING) else self._anyhow(prompt)

    def _side(self, view: SeatView) -> str:
        scene = self._scene(view)
        if scene.draws[0].move in HORSEMEN:
            return "stand_by"
        if scene.heist or self.temper == "loyal":
            return "help"
        mover = scene.draws[0].thief
        trust = self._own(view).trust[mover]
        sore = self.temper == "vengeful" and mover in self.grudges
        if sore or (trust == 1 and not self.standing_in and self.rng.chance(0.5)):
            return "hinder"
        return "help" if trust > 1 else "stand_by"

    def _prepare(self, view: SeatView, prompt: Prompt) -> Reply:
        scene, names = self._scene(view), [field.name for field in prompt.fields]
        opposite = scene.obstacle and self.pack.entry[scene.obstacle.card].person_name
        offered = {name: prompt.values(name) for name in names}
        extras = [v for v in offered.get("extras", ()) if v in BONUSES or self._worth_it(view, v)]
        allies = [name for name in offered.get("ally", ()) if name != opposite]
        answer = {"ally": self._ally(view, allies, len(extras)), "extras": extras}
        return Reply(prompt, **{name: answer[name] for name in names})

    def _ally(self, view: SeatView, offered: list[str], extras: int) -> list[str]:
        """It troubles a close friend once it has failed alone."""
        close = [bond.name for bond in self._own(view).bonds if bond.rating > 1]
        return [name for name in close if name in offered][:1] if self._scene(view).setbacks else []

    def _worth_it(self, view: SeatView, value: str) -> bool:
        scene = self._scene(view)
        own_move = scene.draws[0].thief == self._own(view).id
        needed = scene.heist and own_move and not self.standing_in
        return self._fits(scene, value) and (
            self.pack.power(value)[-1].cost != "sacrifice" or needed
        )

    def _claim(self, view: SeatView, prompt: Prompt) -> Reply:
        scene = self._scene(view)
        offered = prompt.values("maybes")
        claims = [card for card in offered if BAND[card] == "ace" or self._fits(scene, card)]
        if len(prompt.fields) == 1:
            return Reply(prompt, maybes=claims)
        return Reply(
            prompt,
            maybes=claims,
            insight=[c for c in prompt.values("insight") if c not in claims][:1],
        )

    def _boost(self, view: SeatView, prompt: Prompt) -> Reply:
        """It spends cards only to get one answer, and none if that is out of reach."""
        main, *others = self._scene(view).draws
        draw = next((one for one in others if one.cards and one.asks[0].settled is None), main)
        short = 1 + draw.against - draw.answers
        powers = {
            v.partition("/")[0]: v for v in prompt.values("powers") if self._worth_it(view, v)
        }
        cheapest = sorted(powers.values(), key=lambda v: self.pack.power(v)[-1].cost == "sacrifice")
        return Reply(prompt, powers=cheapest[:short] if 0 < short <= len(cheapest) else [])

    def _allot(self, view: SeatView, prompt: Prompt) -> Reply:
        (field,) = prompt.fields
        assert isinstance(field, Pick)
        main, *others = self._scene(view).draws
        draw = next((one for one in others if one.asks[0].settled is None), main)
        values = self.rng.shuffled(prompt.values("questions"))
        if draw.move not in HORSEMEN:
            values.sort(key=lambda value: int(value) != MOVES[draw.move].crux)
        return Reply(prompt, questions=values[: field.min])

    def _reflect(self, view: SeatView, prompt: Prompt) -> Reply:
        scene = self._scene(view)
        draws = scene.draws
        mine = bool(draws) and draws[0].thief == self._own(view).id
        feelings = {
            f"trust{d.thief}": {"help": "1", "hinder": "-1"}.get(d.move)
            for d in draws
            if mine and d.asks and (d.move == "hinder" or (d.asks[0].settled and not scene.lost))
        }
        return Reply(
            prompt,
            **{
                field.name: [
                    v
                    for v in prompt.values(field.name)
                    if field.name == "rewarded" or v == feelings.get(field.name)
                ]
                for field in prompt.fields
            },
        )
