"""Whether a game is over, so that the shelf can ask for the others. Null until it is replayed."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("finished", sa.Boolean))
