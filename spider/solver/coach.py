"""Can this game still be won? The coach sees every card, and remembers what it has found."""

from spider.jobs import Job
from spider.position import Position
from spider.solver.answer import Answer, Verdict
from spider.solver.knowledge import Knowledge, Route
from spider.solver.mend import mend
from spider.solver.proof import prove_lost
from spider.solver.solve import solving

_LONGEST_DETOUR = 12


class Coach:
    """Answers questions about one deal."""

    def __init__(self) -> None:
        self.knowledge = Knowledge()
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
        return knowledge.answer(position)

    def refute(self, position: Position) -> Job[None]:
        """Try only to prove the position lost."""
        if (yield from prove_lost(position)):
            self.knowledge.learn_loss(position)

    def _settle(self, route: Route) -> Job[None]:
        position, knowledge = route.positions[-1], self.knowledge
        left_at = knowledge.findings(route).winnable
        if left_at is not None and len(route) - left_at <= _LONGEST_DETOUR:
            fork = route.positions[left_at]
            line = yield from mend(position, Route(fork, knowledge.win(fork)), knowledge)
            if line is not None:
                knowledge.learn_win(position, line)
                return
        solution = yield from solving(position)
        if solution.verdict is Verdict.WINNABLE:
            knowledge.learn_win(position, solution.line)
        elif solution.verdict is Verdict.UNWINNABLE:
            knowledge.learn_loss(position)
