"""Keep the language that each device and each webhook is alerted in."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column(
        "recipients", sa.Column("language", sa.Text(), nullable=False, server_default="en")
    )
