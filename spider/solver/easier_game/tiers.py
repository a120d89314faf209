"""A tier is the cards of one rank, as parents, and those of the rank below that lie on them.

Sets of cards are bit masks. Bits 0 to 7 are a rank's eight cards, in the order of the pack. A card
at the very bottom of a column lies on that column's *ground*, a parent with a bit from 8 up.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

CARD_BITS = 8
CARDS = (1 << CARD_BITS) - 1


class Group(NamedTuple):
    """Each child lies on one of the parents, and `covered` more of them are under other cards."""

    parents: int = 0
    children: int = 0
    covered: int = 0

    def joined(self, other: "Group") -> "Group":
        return Group(self[0] | other[0], self[1] | other[1], self[2] + other[2])


class SettledTier(NamedTuple):
    tier: "Tier"
    loose: int  # the parents that may have nothing but their own suit on them
    loose_with_space: int  # the same, once a card has been parked in a spare column
    emptied: int  # a column, as a bit, whose ground is no longer needed


class Tier:
    """All the bare parents are in the `open` group, and only its children can be parked.

    Equal tiers are the same object, and remember their own answers.
    """

    __slots__ = ("_made", "_opened", "_same_suit", "_uncovered", "bare", "open", "settled", "shut")

    def __init__(
        self,
        same_suit: list[int],
        made: dict[tuple[Group, ...], "Tier"],
        groups: tuple[Group, ...],
    ) -> None:
        self._same_suit, self._made = same_suit, made
        self.open, self.shut = groups[0], groups[1:]
        parents, children, covered = self.open
        self.bare = parents.bit_count() - children.bit_count() - covered
        self.settled: dict[tuple[int, int, int, int, int], SettledTier] = {}
        self._opened: dict[tuple[int, int], Tier] = {}
        self._uncovered: dict[int, list[Tier]] = {}

    def remade(self, open_group: Group, shut: Iterable[Group]) -> "Tier":
        groups = (open_group, *sorted(shut))
        tier = self._made.get(groups)
        if tier is None:
            tier = self._made[groups] = Tier(self._same_suit, self._made, groups)
        return tier

    def settle(
        self, loose: int, with_space: int, awake: int, grounds: int, spare: int
    ) -> SettledTier:
        """Open each group that has a child which can move, then see which parents can.

        `loose` and `with_space` come from the tier below. `awake` are the parents, and `grounds`
        the columns, that may be clear of covers. `spare` counts the spare columns.
        """
        open_group, shut = self.open, []
        if not (self.bare or spare) and open_group.parents:
            open_group, shut = Group(), [open_group]
        can_move = liftable(loose, with_space, spare if self.bare else spare - 1)
        for group in self.shut:
            if group.children & can_move:
                open_group = open_group.joined(group)
            else:
                shut.append(group)

        unneeded = open_group.parents >> CARD_BITS & grounds if self.bare else 0
        emptied = unneeded & -unneeded
        open_group = open_group._replace(parents=open_group.parents ^ emptied << CARD_BITS)

        now = open_group.parents if self.bare else 0
        later = open_group.parents if self.bare or spare else 0
        for parents, children, _ in (open_group, *shut):
            now |= parents & self._same_suit[children & loose]
            later |= parents & self._same_suit[children & with_space]
        return SettledTier(self.remade(open_group, shut), now & awake, later & awake, emptied)

    def with_open(self, parents: int = 0, children: int = 0) -> "Tier":
        added = parents, children
        if added not in self._opened:
            self._opened[added] = self.remade(self.open.joined(Group(*added)), self.shut)
        return self._opened[added]

    def with_shut(self, parent: int, child: int) -> "Tier":
        return self.remade(self.open, (*self.shut, Group(parent, child)))

    def with_ground_moved(self, columns: int) -> "Tier":
        """The open group's ground in one of two columns, exchanged for the other's."""
        parents = self.open.parents ^ columns << CARD_BITS
        return self.remade(self.open._replace(parents=parents), self.shut)

    def uncovered(self, parents: int) -> list["Tier"]:
        """Each way in which a cover can have left one of these parents."""
        if parents not in self._uncovered:
            self._uncovered[parents] = [
                self.remade(open_group.joined(group).joined(Group(covered=-1)), others)
                for group, open_group, others in self._each_group()
                if group.parents & parents and group.covered
            ]
        return self._uncovered[parents]

    def adopted(self, parents: int, child: int) -> Iterator["Tier"]:
        """Each way in which a cover can turn out to be the child of one of these parents."""
        for group, _, _ in self._each_group():
            if group.parents & parents and group.covered:
                yield self._replaced(group, group.joined(Group(0, child, -1)))

    def without(self, child: int, grounds: int) -> Iterator[tuple["Tier", int]]:
        """Each way in which a child can leave the ground, with the column that it empties."""
        for group, _, _ in self._each_group():
            if group.children & child:
                for column in bits(group.parents >> CARD_BITS & grounds):
                    rest = group._replace(
                        parents=group.parents ^ column << CARD_BITS, children=group.children ^ child
                    )
                    yield self._replaced(group, rest), column

    def dealt_on(self, cards: int) -> "Tier":
        """Every bare parent covered, and new ones from the stock."""
        buried = [self.open.joined(Group(covered=self.bare))] if self.open.parents else []
        return self.remade(Group(cards), (*self.shut, *buried))

    def children_of(self, parents: int) -> int:
        children = self.open.children if self.open.parents & parents else 0
        for group in self.shut:
            if group.parents & parents:
                children |= group.children
        return children

    def _each_group(self) -> Iterator[tuple[Group, Group, tuple[Group, ...]]]:
        """Each group, with the open group and the shut ones that remain without it."""
        yield self.open, Group(), self.shut
        for index, group in enumerate(self.shut):
            yield group, self.open, self.shut[:index] + self.shut[index + 1 :]

    def _replaced(self, old: Group, new: Group) -> "Tier":
        if old == self.open:
            return self.remade(new, self.shut)
        shut = (new if group == old else group for group in self.shut)
        return self.remade(self.open, (group for group in shut if group.parents))


def liftable(loose: int, with_space: int, spare: int) -> int:
    """The cards that can be picked up with the help of so many spare columns."""
    return with_space if spare > 0 else loose if spare == 0 else 0


def bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
