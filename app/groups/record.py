"""A group and its members, and who may change what. Nothing here does I/O."""

import secrets

from msgspec import Struct

from app.engine import say
from app.tables import portraits
from app.tables.errors import RefusalError, conflict, forbidden, missing
from app.tables.record import Guest
from app.tables.seating import NAMELESS

MOST_MEMBERS = 100


def new_id() -> str:
    return secrets.token_hex(16)


def no_such_group() -> RefusalError:
    return missing(
        say("There is no such group, or its link was replaced. Ask a member for the link.")
    )


class Member(Struct):
    id: str
    """The guest's."""
    name: str
    portrait: str
    joined_at: int


class Group(Struct, kw_only=True):
    key: str
    """What tables and standings know it by. It never changes, and never leaves the server."""
    id: str
    """The invitation, which the owner can replace."""
    name: str
    owner: str
    created_at: int
    rev: int = 0
    members: list[Member] = []
    """In the order in which they joined."""
    removed: list[str] = []
    """The guests whom the present link does not let back in."""

    def url(self, origin: str) -> str:
        return f"{origin}/g/{self.id}"

    def member(self, guest_id: str | None) -> Member | None:
        return next((member for member in self.members if member.id == guest_id), None)

    def bar_to(self, guest_id: str | None) -> RefusalError | None:
        if guest_id in self.removed:
            return forbidden("removed", say("You were removed from this group."))
        if len(self.members) >= MOST_MEMBERS and not self.member(guest_id):
            return conflict(
                "group_full", say("This group is full: it has {most} members.", most=MOST_MEMBERS)
            )
        return None

    def join(self, guest: Guest, time: int) -> None:
        if barred := self.bar_to(guest.id):
            raise barred
        if not self.member(guest.id):
            portrait = portraits.pick({member.portrait for member in self.members}, guest.portrait)
            latest = self.members[-1].joined_at if self.members else 0
            # No two share a time, so that the order is the same at every reading.
            name = guest.name or NAMELESS
            self.members.append(Member(guest.id, name, portrait, max(time, latest + 1)))

    def leave(self, guest_id: str) -> None:
        """If the owner goes, the member of longest standing takes over."""
        self.members = [member for member in self.members if member.id != guest_id]
        if self.owner == guest_id and self.members:
            self.owner = self.members[0].id

    def forget(self, guest_id: str) -> None:
        self.leave(guest_id)
        self.removed = [other for other in self.removed if other != guest_id]

    def rename(self, name: str) -> None:
        self.name = name

    def remove(self, guest_id: str) -> None:
        if guest_id == self.owner:
            raise conflict("own_place", say("That is you. Leave the group instead."))
        self.leave(self._named(guest_id).id)
        self.removed.append(guest_id)

    def hand_over(self, guest_id: str) -> None:
        self.owner = self._named(guest_id).id

    def replace_link(self) -> None:
        """Those who were removed do not have the new link, so giving it to one forgives them."""
        self.id, self.removed = new_id(), []

    def _named(self, guest_id: str) -> Member:
        if not (member := self.member(guest_id)):
            raise missing(say("This group has no such member. They may have just left."))
        return member

    def require_member(self, guest_id: str) -> None:
        if not self.member(guest_id):
            raise forbidden(
                "not_member", say("This is for the group's members. Join the group first.")
            )

    def require_owner(self, guest_id: str) -> None:
        self.require_member(guest_id)
        if guest_id != self.owner:
            raise forbidden("not_owner", say("Only the group's owner can do that. Ask them."))
