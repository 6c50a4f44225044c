"""Note when a guest's devices were signed out, so that every node can close their sockets."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("guests", sa.Column("signed_out_at", sa.BigInteger()))
    op.create_index(op.f("ix_guests_signed_out_at"), "guests", ["signed_out_at"])
