"""Can this game still be won? The coach sees every card, and remembers what it has found."""

from collections import Counter
from collections.abc import Callable

from spider.jobs import Job
from spider.position import Position
from spider.solver.answer import Answer, Verdict
from spider.solver.beam import attempt_win
from spider.solver.knowledge import Knowledge, Route
from spider.solver.proof import prove
from spider.solver.rejoin import rejoin
from spider.solver.solve import solving

_LONGEST_DETOUR = 12
# Where the easier game proves nothing, the real one is either small or far too large.
_REAL_POSITIONS_TO_REFUTE = 30_000


class _Paused:
    """A search that can be left and taken up again. Only the latest is kept, for memory."""

    def __init__(self) -> None:
        self._latest: dict[Position, Job[None]] = {}

    def carry_on(self, position: Position, begin: Callable[[], Job[None]]) -> Job[None]:
        if position not in self._latest:
            self._latest = {position: begin()}
        # Not `yield from`, which would close the search along with this job.
        for progress in self._latest[position]:  # noqa: UP028
            yield progress
        self._latest.pop(position, None)

    def forget(self) -> None:
        self._latest.clear()


class Coach:
    """Answers questions about one deal. A cancelled one carries on if it is put again."""

    def __init__(self) -> None:
        self.knowledge = Knowledge()
        self.irrefutable: set[Position] = set()  # where `refute` has given up
        self.rounds: Counter[Position] = Counter()  # of a review, by where the game ended
        self._no_way_back: set[tuple[Position, Position]] = set()  # a win, and a detour from it
        self._asked, self._refuted = _Paused(), _Paused()

    def ask(self, route: Route) -> Job[Answer]:
        """Whether the end of the player's line can be won. It searches until it knows."""
        position, knowledge = route.positions[-1], self.knowledge
        knowledge.connect(route)
        if knowledge.verdict(position) is Verdict.UNKNOWN:
            self._refuted.forget()
            yield from self._asked.carry_on(position, lambda: self._settle(route))
        return knowledge.answer(position)

    def refute(self, position: Position) -> Job[None]:
        """Try to prove the position lost."""
        self._asked.forget()
        if position not in self.irrefutable:
            yield from self._refuted.carry_on(position, lambda: self._refute(position))

    def seek(self, route: Route, attempt: int) -> Job[None]:
        """Try once for a win from the end of the route. A later attempt searches more."""
        position = route.positions[-1]
        if not (yield from self.rejoin(route)):
            self.knowledge.learn_win(position, (yield from attempt_win(position, attempt)) or ())

    def _settle(self, route: Route) -> Job[None]:
        position = route.positions[-1]
        if not (yield from self.rejoin(route)):
            solution = yield from solving(position)
            self._learn(position, Answer(solution.verdict, solution.line))

    def _refute(self, position: Position) -> Job[None]:
        answer = yield from prove(position, real_limit=_REAL_POSITIONS_TO_REFUTE)
        self._learn(position, answer)
        if answer.verdict is Verdict.UNKNOWN:
            self.irrefutable.add(position)

    def rejoin(self, route: Route) -> Job[bool]:
        """Look for a way from the end of the route back to a win that is known from nearby."""
        position, knowledge = route.positions[-1], self.knowledge
        detour = reversed(route.positions[-_LONGEST_DETOUR - 1 :])
        fork = next((p for p in detour if knowledge.verdict(p) is Verdict.WINNABLE), None)
        if fork is None or (fork, position) in self._no_way_back:
            return False
        line = yield from rejoin(position, Route(fork, knowledge.win(fork)), knowledge)
        if line is None:
            self._no_way_back.add((fork, position))
        else:
            knowledge.learn_win(position, line)
        return line is not None

    def _learn(self, position: Position, answer: Answer) -> None:
        if answer.verdict is Verdict.WINNABLE:
            self.knowledge.learn_win(position, answer.line)
        elif answer.verdict is Verdict.UNWINNABLE:
            self.knowledge.learn_loss(position)
