"""Note when a slow table next needs a node, and how much of a table each player has seen."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tables", sa.Column("wake_at", sa.BigInteger()))
    op.create_index(op.f("ix_tables_wake_at"), "tables", ["wake_at"])
    op.create_table(
        "bookmarks",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("seq", sa.Integer()),
        sa.Column("chat", sa.Integer(), nullable=False),
        sa.Column("notice", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "guest_id", name=op.f("pk_bookmarks")),
        sa.ForeignKeyConstraint(
            ["table_id", "guest_id"],
            ["players.table_id", "players.guest_id"],
            name=op.f("fk_bookmarks_table_id"),
            ondelete="CASCADE",
        ),
    )
