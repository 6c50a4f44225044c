"""Make room for the bundles that games are packed in. The nodes do the packing, as they run."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

COLUMNS = "guest_id", "action_id", "free", "input", "events", "patches", "keyframe", "standing"


def upgrade() -> None:
    op.create_table(
        "bundles",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("seq", sa.Integer(), autoincrement=False, nullable=False),
        *(sa.Column(name, sa.LargeBinary(), nullable=False) for name in COLUMNS),
        sa.PrimaryKeyConstraint("table_id", "seq", name="pk_bundles"),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="fk_bundles_table_id", ondelete="CASCADE"
        ),
    )
    op.add_column(
        "tables", sa.Column("packed", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_index("ix_tables_unpacked", "tables", ["packed", "ended_at"])
