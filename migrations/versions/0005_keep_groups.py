"""Keep groups, with their members, their games and their standings."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _of_group() -> sa.Column[str]:
    group = sa.ForeignKey("groups.key", ondelete="CASCADE")
    return sa.Column("group_key", sa.Text(), group, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("id", sa.Text(), nullable=False, unique=True),
        sa.Column("rev", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
    )
    op.create_table(
        "group_members",
        _of_group(),
        sa.Column("guest_id", sa.Text(), sa.ForeignKey("guests.id"), primary_key=True, index=True),
        sa.Column("joined_at", sa.BigInteger()),
        sa.Column("portrait", sa.Text()),
    )
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "group_games",
        _of_group(),
        sa.Column("table_id", sa.Text(), table, primary_key=True, index=True),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("counted", sa.Boolean(), nullable=False),
        sa.Index("ix_group_games_latest", "group_key", "ended_at", "table_id"),
        sa.Index("ix_group_games_by_game", "group_key", "game", "ended_at", "table_id"),
        sa.Index("ix_group_games_uncounted", "counted", "group_key"),
    )
    op.create_table(
        "tallies",
        _of_group(),
        sa.Column("game", sa.Text(), primary_key=True),
        sa.Column("player", sa.Text(), primary_key=True, index=True),
        sa.Column("figure", sa.Text(), primary_key=True),
        sa.Column("other", sa.Text(), primary_key=True, index=True),
        sa.Column("total", sa.BigInteger(), nullable=False),
    )
    op.add_column("tables", sa.Column("group_key", sa.Text()))
    op.create_index("ix_tables_group", "tables", ["group_key", "ended_at", "created_at", "id"])
