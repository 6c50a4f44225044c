"""Mark the tables that are lessons, which no listing shows."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("tables", sa.Column("lesson", sa.Text()))
    op.create_index("ix_tables_lesson", "tables", ["lesson"])
