"""Can this game still be won? The coach sees every card, and remembers what it has found."""

import time

from spider.jobs import Job
from spider.position import Position
from spider.solver.answer import Answer, Verdict
from spider.solver.beam import find_win
from spider.solver.knowledge import Knowledge, Route
from spider.solver.mend import mend
from spider.solver.proof import Prover

_LONGEST_DETOUR = 12
_PROOF_SHARE = (0.6, 0.5, 0.3, 0.1, 0.02, 0.02)


class Coach:
    """Answers questions about one deal, one at a time."""

    def __init__(self) -> None:
        self.knowledge = Knowledge()
        self._prover = Prover()
        self._unfinished: tuple[Position, Job[None]] | None = None

    def ask(self, route: Route) -> Job[Answer]:
        """Whether the position at the end of the player's line can be won.

        It searches until it knows. If it is cancelled, asking the same again carries on from there.
        """
        position, knowledge = route.positions[-1], self.knowledge
        knowledge.connect(route)
        if knowledge.verdict(position) is Verdict.UNKNOWN:
            if self._unfinished is None or self._unfinished[0] != position:
                self._unfinished = position, self._settle(route)
            # Not `yield from`, which would close the search along with this job.
            for progress in self._unfinished[1]:  # noqa: UP028
                yield progress
            self._unfinished = None
            knowledge.connect(route)
        return knowledge.answer(position)

    def _settle(self, route: Route) -> Job[None]:
        position, knowledge = route.positions[-1], self.knowledge
        left_at = knowledge.findings(route).winnable
        if left_at is not None and len(route) - left_at <= _LONGEST_DETOUR:
            fork = route.positions[left_at]
            line = yield from mend(position, Route(fork, knowledge.win(fork)), knowledge)
            if line is not None:
                return knowledge.learn_win(position, line)
        answer = yield from self._search(position)
        if answer.verdict is Verdict.WINNABLE:
            knowledge.learn_win(position, answer.line)
        elif answer.verdict is Verdict.UNWINNABLE:
            knowledge.learn_loss(position)

    def _search(self, position: Position) -> Job[Answer]:
        share = _PROOF_SHARE[min(len(position.stock), 5)]
        proof, beam = self._prover.prove(position), find_win(position)
        credit = 0.0
        while True:
            start = time.monotonic()
            if credit >= 0 and share:
                try:
                    next(proof)
                except StopIteration as stop:
                    answer: Answer = stop.value
                    if answer.verdict is not Verdict.UNKNOWN:
                        return answer
                    share = 0
                credit -= (time.monotonic() - start) * (1 - share)
            else:
                try:
                    next(beam)
                except StopIteration as stop:
                    return Answer(Verdict.WINNABLE, stop.value)
                credit += (time.monotonic() - start) * share
            yield 0
