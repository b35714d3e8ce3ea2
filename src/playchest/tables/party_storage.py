"""What is kept about the people who play together across devices, from one table to the next."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import Final, NamedTuple, Protocol

REVOCATION_SECONDS: Final = 90 * 24 * 3600


class Party(NamedTuple):
    id: str
    table_id: str
    """Where it is now. That table may have been deleted."""
    changed_at: float
    kept: bool
    """The owner began it, so it never expires."""


class Role(StrEnum):
    """The values are stored."""

    HOST = "host"
    GUEST = "guest"
    ONLOOKERS = "onlookers"


class Member(NamedTuple):
    """One device of a party, or all its onlookers."""

    id: str
    party: str
    role: Role
    name: str = ""
    picture: str = ""


class Credential(NamedTuple):
    """How a member is known. Only hashes of tokens and codes are kept."""

    token_hash: str | None = None
    """None while an invitation is unused."""
    code_hash: str | None = None


class PartyStore(Protocol):
    """It shares the batches of its `Store`."""

    def put_party(self, party: Party, /) -> None: ...

    def party(self, party_id: str, /) -> Party | None: ...

    def delete_party(self, party_id: str, /) -> None: ...

    def idle_since(self, moment: float, limit: int, /) -> list[str]:
        """The ids of parties that are not `kept`, have no table, and last moved before this."""

    def put_member(self, member: Member, /) -> None: ...

    def member(self, member_id: str, /) -> Member | None: ...

    def members(self, party_id: str, /) -> list[Member]: ...

    def delete_member(self, member_id: str, /) -> None:
        """With its credentials and its tickets."""

    def holders(self, token_hashes: Collection[str], /) -> dict[str, Member]:
        """By the hash of their token."""

    def invited_by(self, code_hash: str, /) -> tuple[Member, Credential] | None: ...

    def credentials(self, member_id: str, /) -> list[Credential]: ...

    def replace_credentials(self, member_id: str, credentials: Sequence[Credential], /) -> None: ...

    def claim(self, code_hash: str, token_hash: str, /) -> bool:
        """Bind an unused invitation to a token. False if another device was quicker."""

    def note_revoked(self, hashes: Collection[str], cause: str, at: float, /) -> None:
        """Keep why these tokens and codes stopped working, for `REVOCATION_SECONDS` at least."""

    def why_revoked(self, secret_hash: str, /) -> str | None: ...
