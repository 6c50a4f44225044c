"""Note when each token, pack and catalog was last used, so that `prune` can tell which are not."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("credentials", sa.Column("used_at", sa.BigInteger()))
    # Nobody knows when these were last used, so they are given the benefit of the doubt.
    now = round(time.time() * 1000)
    op.execute(f"UPDATE credentials SET used_at = {now} WHERE kind = 'token'")
    for table in ("packs", "catalogs"):
        op.add_column(
            table, sa.Column("used_at", sa.BigInteger(), nullable=False, server_default="0")
        )
