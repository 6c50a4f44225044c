"""The offline check that an exported game was played by the rules."""

import msgspec
from msgspec.json import decode, encode
from pydantic import ValidationError

from app.engine import Game, Setup
from app.engine.errors import AnswerError
from app.engine.game import AnyGame
from app.engine.rng import commitment
from app.games import GAMES
from app.history.diff import diff
from app.history.export import FORMAT, Export
from app.history.frames import Frame


class VerifyError(Exception):
    """The file does not hold. The message says where it first fails."""


def read_export(data: bytes) -> Export:
    try:
        # Windows editors and shells may add a byte-order mark, or write UTF-16.
        data = data.decode(_encoding_of(data)).encode()
        plain = decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise VerifyError(f"This is not whole JSON ({error}). Download the export again.") from None
    if not isinstance(plain, dict) or not {"format", "seed"} <= plain.keys():
        raise VerifyError("This is JSON, but not a game exported from Thieves' Table.")
    if type(plain["format"]) is int and plain["format"] != FORMAT:
        raise VerifyError(f"This server reads export format {FORMAT} only. Use a newer release.")
    try:
        return decode(data, type=Export)
    except msgspec.ValidationError as error:
        raise VerifyError(f"The export is damaged: {error}.") from None


def _encoding_of(data: bytes) -> str:
    return "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"


def verify(file: Export) -> None:
    """Deal from the seed, make every move again, and compare all that anybody was shown."""
    if commitment(file.seed) != file.commitment:
        raise VerifyError("Move 0: the seed does not match the commitment made at the start.")
    game = _deal(file)
    frame = Frame([encode(part) for part in file.first_frame])
    for seq, move in enumerate(file.moves):
        if move.seq != seq:
            raise VerifyError(f"Move {seq}: it is missing, or out of order.")
        try:
            if seq:
                move.input.apply(game)
        except AnswerError as error:
            raise VerifyError(f"Move {seq}: the rules do not allow it. {error}") from None
        try:
            frame = frame.after([move.patches])
        except (AttributeError, LookupError, TypeError, ValueError, msgspec.DecodeError):
            raise VerifyError(f"Move {seq}: its patches do not fit the views before it.") from None
        _compare_frames(seq, frame, Frame.of(game))
        _compare(seq, "the events", encode(move.events), encode(game.told))
    if len(file.moves) != file.last_seq + 1 or not file.moves:
        raise VerifyError(f"Move {len(file.moves)}: the moves and `last_seq` disagree from here.")
    _compare(file.last_seq, "the result", encode(file.result), encode(game.result))


def _deal(file: Export) -> AnyGame:
    if not (rules := GAMES.get(file.game)):
        raise VerifyError(
            f"This release does not have the file's game. It has: {', '.join(GAMES)}."
        )
    if not rules.about.min_players <= len(file.players) <= rules.about.max_players:
        raise VerifyError(f"{rules.about.title} is not for {len(file.players)} players.")
    try:
        pack = rules.pack_type.model_validate_json(bytes(file.pack))
        options = rules.options_type.model_validate(file.options)
    except ValidationError as error:
        fault = error.errors()[0]
        where = "/".join(map(str, fault["loc"]))
        message = f"The file's pack or options do not fit its game, at '{where}': {fault['msg']}."
        raise VerifyError(message) from None
    return Game.deal(rules, Setup(len(file.players), pack, options), file.seed)


def _compare_frames(seq: int, recorded: Frame, replayed: Frame) -> None:
    if len(recorded.parts) != len(replayed.parts):
        raise VerifyError(f"Move {seq}: the views are for another number of players.")
    for number, parts in enumerate(zip(recorded.parts, replayed.parts, strict=True)):
        _compare(seq, f"seat {number - 1}'s view" if number else "the public view", *parts)


def _compare(seq: int, what: str, recorded: bytes, replayed: bytes) -> None:
    if recorded == replayed:
        return
    # Opened and written again, because an editor may have changed the order of keys.
    old, new = (encode({"": decode(text)}, order="sorted") for text in (recorded, replayed))
    if ops := decode(diff(old, new, shortest=False)):
        where = ops[0]["path"][1:] or "/"
        raise VerifyError(f"Move {seq}: the file and the rules differ in {what}, at {where}.")
