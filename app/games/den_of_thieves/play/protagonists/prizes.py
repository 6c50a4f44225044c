"""Taking a card from the scene's space, by winning it or with a gift."""

from app.engine import Option, Step, Words, printed, say
from app.games.den_of_thieves.events.holdings import Presented
from app.games.den_of_thieves.events.rulings import Wish
from app.games.den_of_thieves.play import city
from app.games.den_of_thieves.play.calls import Call, Request
from app.games.den_of_thieves.play.entrances import Entrances
from app.games.den_of_thieves.play.house import troubles
from app.games.den_of_thieves.play.options import card_options
from app.games.den_of_thieves.play.protagonists.holdings import discard_held, gain
from app.games.den_of_thieves.play.scripts import Reading
from app.games.den_of_thieves.play.telling import narrate
from app.games.den_of_thieves.state import Story, Thief, scene_of


def earn(game: Story, thief: Thief, move: str) -> None:
    """A success puts within reach the cards that can be won by that move."""
    scene = scene_of(game)
    for card in city.loose(game, scene.at):
        taking = game.pack.entry[card].taking
        if move in taking.by and (
            not taking.weapons or _is_armed(game, thief, move, taking.weapons)
        ):
            scene.earned.append(card)


def _is_armed(game: Story, thief: Thief, move: str, weapons: list[str]) -> bool:
    knows_weakness = f"studied/{thief.id}" in scene_of(game).done
    has_weapon = thief.card in weapons or any(map(thief.holding, weapons))
    return knows_weakness or (bool(thief.spells) if move == "spell" else has_weapon)


def _within_reach(game: Story, card: str) -> bool:
    scene = scene_of(game)
    return not scene.lost and card not in scene.forfeit


def _is_won(game: Story, card: str) -> bool:
    scene = scene_of(game)
    return _within_reach(game, card) and not scene.obstacle and card in scene.earned


def prize_options(game: Story, thief: Thief) -> list[Option]:
    """A dealer judges what has been earned. The house asks for a fitting success, or a gift."""
    scene, options = scene_of(game), []
    judged = scene.dealer is not None
    for card in city.loose(game, scene.at):
        entry = game.pack.entry[card]
        name = printed(entry.name)
        for role in entry.roles if judged or _is_won(game, card) else ():
            if role == "item":
                label = say("{card}, as an item", card=name)
            else:
                label = say("{card}, as a companion", card=name)
            options.append(Option(f"{card}/{role}", label, hint=printed(entry.taking.terms)))
        if (
            entry.taking.gift
            and entry.roles
            and thief.items
            and (judged or _within_reach(game, card))
        ):
            label = say("{card}, for the gift of an item", card=name)
            options.append(Option(f"{card}/gift", label))
    return options


def reach_for(game: Story, thief: Thief, value: str) -> None:
    card, _, role = value.partition("/")
    if role == "gift":
        game.push(ChooseGift(thief.id, card))
    else:
        before = list(game.state.cells[scene_of(game).at])
        game.push(
            Reading(card, "contested", thief.id),
            Entrances(thief.id),
            Contest(thief.id, card, role, before),
        )


class Contest(Step[Story]):
    """A rival who has come for the prize must be thwarted before it can be taken."""

    thief: int
    card: str
    role: str
    before: list[str]

    def run(self, game: Story) -> None:
        scene = scene_of(game)
        here, rivals = game.state.cells[scene.at], game.state.rivals
        if arrived := [card for card in here if card not in self.before]:
            rivals[self.card] = arrived[0]
        # A person who deals judges when the rival is thwarted. The house wants a trouble overcome.
        if arrived or (rivals.get(self.card) in here and scene.dealer is None):
            if scene.guided and not scene.heist:
                troubles.pose(game, rivals[self.card])
        elif self.card in here:
            game.push(Take(self.thief, self.card, self.role))


class Take(Request):
    card: str
    role: str

    subject = "take"

    def wish(self, game: Story) -> Wish:
        return Wish("take", self.actor(game).character, self.card)

    def is_earned(self, game: Story) -> bool:
        return _is_won(game, self.card)

    def grant(self, game: Story) -> None:
        scene = scene_of(game)
        scene.successes, scene.earned = [], []
        game.state.rivals.pop(self.card, None)
        gain(game, self.actor(game), self.card, self.role)


class ChooseGift(Call, tag="Present"):
    card: str

    kind = "present"

    def question(self, game: Story) -> Words:
        return say("Choose a gift for {card}", card=game.pack.mention(self.card))

    def options(self, game: Story) -> list[Option]:
        return card_options(game, self.actor(game).items)

    def decide(self, game: Story, value: str) -> None:
        game.push(OfferGift(self.thief, self.card, value))


class OfferGift(Request, tag="Accept"):
    card: str
    gift: str

    def wish(self, game: Story) -> Wish:
        return Wish("gift", self.actor(game).character, self.card, self.gift)

    def is_earned(self, game: Story) -> bool:
        return _within_reach(game, self.card)

    def grant(self, game: Story) -> None:
        thief, scene = self.actor(game), scene_of(game)
        if scene.obstacle and scene.obstacle.card == self.card:
            scene.obstacle = None
        discard_held(game, thief, self.gift)
        narrate(game, Presented(thief.character, self.gift, to=self.card))
        gain(game, thief, self.card, game.pack.entry[self.card].roles[-1])
