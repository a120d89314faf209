"""What the beam search counts against a position. docs/solver.md says how they were found."""

from typing import NamedTuple

from spider.shuffles import splitmix64

_JITTER = 20


class Weights(NamedTuple):
    move: int  # each move made so far
    # Each run pays for what it lies on.
    on_ground: int
    king_on_ground: int
    on_other_suit: int  # a parent of another suit
    on_higher: int  # a break, on a higher card
    on_lower: int  # a break, on an equal or lower card
    # A break pays more, or less, for these.
    on_hidden: int  # the card beneath is face down
    early_break: int  # dwindles with the number of breaks further down
    over_parent: int  # it buries a card that it could go on
    over_own_parent: int  # and that card is of its own suit
    # Each run again, for what it is.
    high_rank: int
    run_over_breaks: int  # a long run that will have to be moved
    long_run: int  # a reward
    # Rewards for a top card that is the parent of the card about to be dealt on it.
    awaits_own_suit: int
    awaits_other: int


# Tuned for the fewest moves in one suit, and for the most wins in four.
_BOLD = Weights(50, 50, 37, 88, 77, 77, -9, -33, 3, 15, 0, 2, 7, 63, -18)
_CAREFUL = Weights(6, 68, 62, 131, 75, 80, 75, 17, 33, 1, 10, 21, 25, 63, -22)
# Tuned for the most wins from the cramped tables that a weak player leaves in four suits.
CRAMPED = Weights(1, 110, 70, 168, 78, 82, 70, 30, 32, -15, 0, 21, 21, 72, -20)


def blend(caution: int) -> Weights:
    """From bold at 0, which finds short lines but often fails, to careful at 100."""
    pairs = zip(_BOLD, _CAREFUL, strict=True)
    return Weights(*[bold + (careful - bold) * caution // 100 for bold, careful in pairs])


def jittered(weights: Weights, seed: int) -> Weights:
    """Nearby weights, so that a pass does not fail just where the one before did."""
    pairs = zip(weights[1:], splitmix64(seed), strict=False)
    shaken = [weight + draw % (2 * _JITTER + 1) - _JITTER for weight, draw in pairs]
    return Weights(weights.move, *shaken)
