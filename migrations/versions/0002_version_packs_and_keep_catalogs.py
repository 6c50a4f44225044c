"""Give packs a version, and keep the card catalogs that games were played with."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("packs", sa.Column("version", sa.Integer(), server_default="1", nullable=False))
    op.create_table(
        "catalogs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_catalogs")),
    )
