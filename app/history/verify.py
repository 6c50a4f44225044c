"""The offline check that an exported game was played by the rules."""

from collections.abc import Callable
from typing import Any

import msgspec
from msgspec.json import decode, encode
from pydantic import ValidationError

from app.engine import Game, Setup, View
from app.engine.errors import AnswerError, NewerVersionError
from app.engine.game import AnyGame
from app.engine.plain_text import read_text
from app.engine.rng import commitment
from app.engine.ruleset import AnyRuleset
from app.engine.saving import restore, save
from app.games import GAMES
from app.history.export import FORMAT, Export, ExportedMove
from app.history.facts import differences
from app.history.frames import Frame

SEED_HOLDS = "The seed matches its commitment"


class VerifyError(Exception):
    """The file does not hold. The message says where it first fails."""


class OtherRulesError(VerifyError):
    """The file may well be honest, but this release cannot check it all. It says how far."""


class _MismatchError(Exception):
    """The file and today's rules disagree. Whether that is the file's fault depends on its age."""

    def __init__(self, seq: int, how: str) -> None:
        super().__init__(f"Move {seq}: {how}")
        self.seq = seq


def read_export(data: bytes, warn: Callable[[str], object] | None = None) -> Export:
    try:
        reading = read_text(data)
        data = reading.text.encode()
        plain = decode(data)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise VerifyError(f"This is not whole JSON ({error}). Download the export again.") from None
    if not isinstance(plain, dict) or not {"format", "seed"} <= plain.keys():
        raise VerifyError("This is JSON, but not a game exported from Thieves' Table.")
    if reading.assumed and warn:
        warn(reading.warning)
    if type(plain["format"]) is int and plain["format"] > FORMAT:
        _check_seed(str(plain["seed"]), plain.get("commitment"))
        raise OtherRulesError(
            f"{SEED_HOLDS}. No move was checked, since this release reads export format "
            f"{FORMAT} only. Use a newer one."
        )
    try:
        return decode(data, type=Export)
    except msgspec.ValidationError as error:
        raise VerifyError(f"The export is damaged: {error}.") from None


def verify(file: Export) -> int:
    """Deal from the seed, make every move again, and compare what happened and what was shown.

    Returns how many events today's rules word differently than the file does.
    """
    _check_seed(file.seed, file.commitment)
    _check_order(file)
    if not (rules := GAMES.get(file.game)):
        raise OtherRulesError(
            f"{SEED_HOLDS}. No move was checked, since this release does not have the file's "
            f"game. It has: {', '.join(GAMES)}."
        )
    versions = {file.rules_version, *(move.rules_version for move in file.moves)}
    others = sorted(versions - {rules.rules_version})
    try:
        return _replay(file, rules)
    except _MismatchError as mismatch:
        if not others:
            raise VerifyError(str(mismatch)) from None
        checked = f"moves 0 to {mismatch.seq - 1} hold" if mismatch.seq else "no move holds"
        raise OtherRulesError(
            f"{SEED_HOLDS}, and {checked}. The file was made under version {others[0]} of the "
            f"rules and this is version {rules.rules_version}, so the rest cannot be checked "
            f"here. {mismatch}"
        ) from None


def _check_seed(seed: str, promised: object) -> None:
    if commitment(seed) != promised:
        raise VerifyError("Move 0: the seed does not match the commitment made at the start.")


def _check_order(file: Export) -> None:
    for seq, move in enumerate(file.moves):
        if move.seq != seq:
            raise VerifyError(f"Move {seq}: it is missing, or out of order.")
    if len(file.moves) != file.last_seq + 1 or not file.moves:
        raise VerifyError(f"Move {len(file.moves)}: the moves and `last_seq` disagree from here.")


def _replay(file: Export, rules: AnyRuleset) -> int:
    game, reworded = _deal(file, rules), 0
    frame = Frame([encode(part) for part in file.first_frame])
    undone = {move.seq - 1 for move in file.moves if move.input.by == "undo"}
    earlier = None
    for seq, move in enumerate(file.moves):
        try:
            frame = frame.after([move.patches])
        except (AttributeError, LookupError, TypeError, ValueError, msgspec.DecodeError):
            raise VerifyError(f"Move {seq}: its patches do not fit the views before it.") from None
        copy = restore(rules, game.setup, file.seed, save(game)) if seq and seq in undone else None
        try:
            if seq:
                move.input.apply(game, earlier)
        except AnswerError as error:
            raise _MismatchError(seq, f"the rules do not allow it. {error}") from None
        earlier = copy
        later = _kinds_added_since(move.rules_version, rules)
        told = [one for one in game.told if one.event["kind"] not in later]
        _compare_views(move, frame, game, later)
        _compare(seq, "the events", msgspec.to_builtins(move.events), told)
        pairs = (p for p in zip(move.events, told, strict=True) if "struck_out" not in p[0].event)
        reworded += sum(old.event.get("text") != new.event["text"] for old, new in pairs)
    _compare(file.last_seq, "the result", file.result, game.result)
    return reworded


def _deal(file: Export, rules: AnyRuleset) -> AnyGame:
    if not rules.about.min_players <= len(file.players) <= rules.about.max_players:
        raise _MismatchError(0, f"{rules.about.title} is not for {len(file.players)} players.")
    try:
        pack = rules.pack_type.model_validate(
            rules.upgraded_pack(decode(file.pack), file.state_version)
        )
        options = rules.options_type.model_validate(
            rules.upgraded_options(file.options, file.state_version)
        )
    except NewerVersionError as error:
        raise OtherRulesError(f"{SEED_HOLDS}, but no move was checked. {error}") from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = "/".join(map(str, fault["loc"]))
        how = f"the file's pack or options do not fit its game, at '{where}': {fault['msg']}."
        raise _MismatchError(0, how) from None
    return Game.deal(rules, Setup(len(file.players), pack, options), file.seed)


def _kinds_added_since(version: int, rules: AnyRuleset) -> set[str]:
    return {kind for added, kinds in rules.kinds_added.items() if added > version for kind in kinds}


def _compare_views(move: ExportedMove, stored: Frame, game: AnyGame, later: set[str]) -> None:
    if len(stored.parts) != len(game.seats) + 1:
        raise VerifyError(f"Move {move.seq}: the views are for another number of players.")
    if stored.parts == Frame.of(game).parts:
        return
    rules = game.rules
    version = min(move.state_version, rules.state_version)
    spectators = View(rules.public(game), None, [], game.waiting, game.result)
    for seat in None, *game.seats:
        what = "the public view" if seat is None else f"seat {seat}'s view"
        view = rules.upgraded_view(stored.view(seat), version)
        today = spectators if seat is None else game.view(seat)
        today.prompts = [prompt for prompt in today.prompts if prompt.kind not in later]
        _compare(move.seq, what, view, today)


def _compare(seq: int, what: str, stored: Any, today: object) -> None:
    if where := next(differences(stored, today), None):
        raise _MismatchError(seq, f"the file and the rules differ in {what}, at {where}.")
