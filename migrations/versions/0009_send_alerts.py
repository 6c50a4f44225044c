"""Keep where alerts go, those that are due, the key that signs them, and who is not looking."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _going_with(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "recipients",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("guest_id", sa.Text(), _going_with("guests.id"), index=True),
        sa.Column("credential", sa.Text(), _going_with("credentials.digest"), index=True),
        sa.Column("group_key", sa.Text(), _going_with("groups.key"), unique=True),
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("public_key", sa.LargeBinary()),
        sa.Column("secret", sa.LargeBinary()),
        sa.Column("kinds", sa.Text(), nullable=False),
        sa.Column("changed_at", sa.BigInteger(), nullable=False, index=True),
        sa.Column("quiet_until", sa.BigInteger(), nullable=False, server_default="0"),
        sa.Column("failures", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("outcome", sa.Text()),
    )
    op.create_table(
        "outbox",
        sa.Column("recipient_id", sa.Text(), _going_with("recipients.id"), primary_key=True),
        sa.Column("topic", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("table_id", sa.Text(), _going_with("tables.id"), index=True),
        sa.Column("mark", sa.BigInteger(), nullable=False),
        sa.Column("made_at", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), index=True),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("secret", sa.LargeBinary(), nullable=False),
    )
    op.add_column("presence", sa.Column("away_ids", sa.Text(), nullable=False, server_default=""))
