"""The database's tables.

Times are milliseconds since 1970. JSON is kept as bytes, because JSONB reorders keys and
refuses NUL, and a replay must match what was sent.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

USE_NOTED_EVERY_MS = 3_600_000
"""How stale a `used_at` may get. `prune` spares whatever was used within a day."""

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _of_table() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def _of_group() -> Column[str]:
    return Column("group_key", Text, ForeignKey("groups.key", ondelete="CASCADE"), primary_key=True)


guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("portrait", Text),
    Column("signed_out_at", BigInteger, index=True),
)

credentials = Table(
    "credentials",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("guest_id", Text, ForeignKey("guests.id"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("expires_at", BigInteger),
    Column("table_id", Text),
    Column("used_at", BigInteger),  # To the hour. Empty until its guest is an hour old.
)

packs = Table(
    "packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("version", Integer, nullable=False, server_default="1"),
    Column("used_at", BigInteger, nullable=False, server_default="0"),
)

# The card texts that games were played with, so that an old replay keeps its own.
catalogs = Table(
    "catalogs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("used_at", BigInteger, nullable=False, server_default="0"),
)

pack_owners = Table(
    "pack_owners",
    metadata,
    Column("guest_id", Text, ForeignKey("guests.id"), primary_key=True),
    Column("pack_id", Text, ForeignKey("packs.id"), primary_key=True),
)

# `record` is the table itself; the other columns repeat what listings search by.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("rev", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("public_replay", Boolean, nullable=False),
    Column("code", Text, unique=True),
    Column("created_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger),
    Column("record", LargeBinary, nullable=False),
    Column("group_key", Text),
    Column("wake_at", BigInteger, index=True),
    Column("lesson", Text, index=True),
    Column("packed", Boolean, nullable=False, server_default=false()),
    Index("ix_tables_unpacked", "packed", "ended_at"),
    Index("ix_tables_group", "group_key", "ended_at", "created_at", "id"),
    Index("ix_tables_lobby", "public", "ended_at", "created_at", "id"),
    Index("ix_tables_status", "status", "created_at"),
    Index("ix_tables_replays", "public_replay", "ended_at", "id"),
    Index("ix_tables_replays_by_game", "public_replay", "game", "ended_at", "id"),
)

players = Table(
    "players",
    metadata,
    _of_table(),
    Column("guest_id", Text, primary_key=True, index=True),
)

# How far the moves, the chat and the notices had got when a player last looked.
bookmarks = Table(
    "bookmarks",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("guest_id", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("seq", Integer),
    Column("chat", Integer, nullable=False),
    Column("notice", Integer, nullable=False),
    ForeignKeyConstraint(
        ["table_id", "guest_id"], ["players.table_id", "players.guest_id"], ondelete="CASCADE"
    ),
)

moves = Table(
    "moves",
    metadata,
    _of_table(),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("guest_id", Text),
    Column("action_id", LargeBinary),
    Column("free", Boolean, nullable=False),
    Column("input", LargeBinary, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("patches", LargeBinary, nullable=False),
    Column("keyframe", LargeBinary),
    Column("standing", LargeBinary, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

BUNDLED = "guest_id", "action_id", "free", "input", "events", "patches", "keyframe", "standing"

# Up to 128 moves of a game that is over, from move `seq` on. Each other column is a MessagePack
# list of those moves' values, compressed with Zstandard.
bundles = Table(
    "bundles",
    metadata,
    _of_table(),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    *(Column(name, LargeBinary, nullable=False) for name in BUNDLED),
)

chat = Table(
    "chat",
    metadata,
    _of_table(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False),
    Column("seq", Integer),
    Column("channel", Text, nullable=False),
    Column("guest_id", Text, nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("to_guest", Text),
    Column("to_seat", Integer),
    Column("open_afterwards", Boolean, nullable=False),
    Column("text", Text, nullable=False),
)

# `id` is the invitation, which can be replaced. Everything else refers to `key`.
groups = Table(
    "groups",
    metadata,
    Column("key", Text, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("rev", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# A row with no `joined_at` bars a guest who was removed.
group_members = Table(
    "group_members",
    metadata,
    _of_group(),
    Column("guest_id", Text, ForeignKey("guests.id"), primary_key=True, index=True),
    Column("joined_at", BigInteger),
    Column("portrait", Text),
)

# Written in the commit that ends a game. `counted` is set in the one that adds it to `tallies`.
group_games = Table(
    "group_games",
    metadata,
    _of_group(),
    _of_table(),
    Column("game", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("counted", Boolean, nullable=False),
    Index("ix_group_games_table_id", "table_id"),
    Index("ix_group_games_latest", "group_key", "ended_at", "table_id"),
    Index("ix_group_games_by_game", "group_key", "game", "ended_at", "table_id"),
    Index("ix_group_games_uncounted", "counted", "group_key"),
)

tallies = Table(
    "tallies",
    metadata,
    _of_group(),
    Column("game", Text, primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("figure", Text, primary_key=True),
    Column("other", Text, primary_key=True, index=True),
    Column("total", BigInteger, nullable=False),
)

# Keyed requests that have taken effect. `id` and `content` are digests.
requests = Table(
    "requests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("content", Text, nullable=False),
    Column("outcome", LargeBinary, nullable=False),
    Column("made_at", BigInteger, nullable=False, index=True),
)

# A guest's device, which goes when its token does, or a group's webhook. Each `url` is a secret.
recipients = Table(
    "recipients",
    metadata,
    Column("id", Text, primary_key=True),
    Column("guest_id", Text, ForeignKey("guests.id", ondelete="CASCADE"), index=True),
    Column("credential", Text, ForeignKey("credentials.digest", ondelete="CASCADE"), index=True),
    Column("group_key", Text, ForeignKey("groups.key", ondelete="CASCADE"), unique=True),
    Column("site", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("host", Text, nullable=False),
    Column("public_key", LargeBinary),
    Column("secret", LargeBinary),
    Column("kinds", Text, nullable=False),
    Column("changed_at", BigInteger, nullable=False, index=True),
    Column("quiet_until", BigInteger, nullable=False, server_default="0"),
    Column("failures", Integer, nullable=False, server_default="0"),
    Column("outcome", Text),
    Column("language", Text, nullable=False, server_default="en"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("recipient_id", Text, ForeignKey("recipients.id", ondelete="CASCADE"), primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    Column("mark", BigInteger, nullable=False),
    Column("made_at", BigInteger, nullable=False),
    Column("due_at", BigInteger, index=True),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", LargeBinary, nullable=False),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("alive_at", BigInteger, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _of_table(),
    Column("node_id", Text, primary_key=True, index=True),
    Column("guest_ids", Text, nullable=False),
    Column("away_ids", Text, nullable=False, server_default=""),
)

# One row: when any node last ran, and for how long in all none has.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", BigInteger, nullable=False),
    Column("downtime", BigInteger, nullable=False),
)
