"""Opens a lesson's table, and makes its scripted moves when the learner's page is ready."""

from contextlib import suppress

from app.cluster.once import Once
from app.engine import say, verbatim
from app.engine.ruleset import AnyRuleset
from app.history.moves import Input, Move
from app.rooms.lobby import Lobby
from app.rooms.room import Room
from app.tables import lessons
from app.tables.errors import RefusalError, conflict, missing
from app.tables.record import Guest, Table
from app.teaching.lessons import Lesson, lessons_of


def lesson_named(rules: AnyRuleset, name: str | None) -> Lesson:
    if not (lesson := lessons_of(rules).get(name or "")):
        raise missing(say("{game} has no such lesson.", game=verbatim(rules.about.title)))
    return lesson


async def open_lesson(lobby: Lobby, guest: Guest, rules: AnyRuleset, name: str, once: Once) -> Room:
    """Each stage can be repeated, so a request that is sent again finishes what the first began."""
    lesson, pack = lesson_named(rules, name), await lobby.packs.house(rules)
    terms = {"options": lesson.options, "advice": True, "locked": True}
    learner, game = lessons.among_bots(guest), rules.about.id
    room = await lobby.open_table(learner, game, terms, lesson.seed, pack, once, lesson=name)
    time = await lobby.node.trusted_time()
    await room.amend(lambda table: lessons.deal_lesson(table, lesson, time))
    for seq in range(lesson.prologue):
        await move_on(room, guest, seq)
    return room


async def open_practice(lobby: Lobby, guest: Guest, rules: AnyRuleset, once: Once) -> Room:
    player, pack = lessons.among_bots(guest), await lobby.packs.house(rules)
    room = await lobby.open_table(player, rules.about.id, {"advice": True}, None, pack, once)
    await room.amend(lessons.deal_practice)
    return room


async def move_on(room: Room, guest: Guest, seq: int) -> None:
    """Make the scripted move that follows `seq`, unless it has been made."""
    room.table.require_seat(guest.id)
    lesson = lesson_named(room.table.ruleset, room.table.lesson)
    move = lesson.move_after(seq)

    def scripted(table: Table, last: Move) -> Input | None:
        if last.seq > seq:
            return None
        prompt = move and move.among(last.frame.prompts(move.seat))
        if not (table.coached and last.seq == seq and move and prompt):
            raise conflict(
                "off_script", say("The lesson has no move to make here. Play on instead.")
            )
        by_bot = move.seat != lesson.seat
        return Input("bot" if by_bot else "player", move.seat, prompt.id, move.answer_to(prompt))

    if await room.play_scripted(scripted) and move and move.line:
        with suppress(RefusalError):  # The learner has quieted the bots.
            await room.say_for_bot(move.seat, move.line)
