"""A puzzle on the board. The rules are the game's own, so any line that reaches the goal counts."""

import datetime
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto

from spider.fair.requests import CheckDeadEnd
from spider.play.game import Game
from spider.play.history import History
from spider.play.links import make_puzzle_fragment
from spider.play.puzzle import Puzzle, shows_a_new_card
from spider.play.puzzle_diary import PuzzleMark
from spider.position import IllegalMove
from spider.text import _, conventions, sentences
from ui.board.speech import describe_tops
from ui.features.puzzle import clues
from ui.features.puzzle.calendar import PuzzleCalendar
from ui.features.puzzle.needs import PuzzleNeeds
from ui.features.puzzle.result import PuzzleResult
from ui.features.puzzle.wording import describe_par, describe_solution
from ui.kit.host import Cancel
from ui.kit.icons import icon
from ui.kit.markup import Child, el
from ui.kit.sounds import Sound
from ui.kit.widgets import Offer, button, icon_button
from ui.state.drill import Drill
from ui.state.events import Event
from ui.state.intents import Do, PlaySound
from ui.state.question import Question
from ui.state.wording import describe_move, read_aloud

RESULT_SECONDS = 1.0  # for the last move to be seen
_THINKING_SECONDS = 0.6  # before a dead end is looked for


class _Course(Enum):
    """Where the moves on the table have led."""

    OPEN = auto()
    GUESSING = auto()  # a new card has shown, which the answer never needs
    STUCK = auto()
    SOLVED = auto()


class PuzzleTable(Drill):
    name = "puzzle"
    hints = True

    def __init__(self, needs: PuzzleNeeds, date: datetime.date, puzzle: Puzzle) -> None:
        super().__init__(puzzle.position)
        self._needs, self.date, self.puzzle = needs, date, puzzle
        self._course = _Course.OPEN
        self._showing_answer = False
        self._cancel: Cancel = lambda: None
        moves = [(move,) for move in needs.diary.tries.get(date, ())]
        with suppress(IllegalMove):
            self._become(Game(History.of(puzzle.position, list(moves), len(moves))))

    @property
    def fragment(self) -> str:  # type: ignore[override]
        today = self.date == self._needs.play.session.today
        return make_puzzle_fragment(None if today else self.date)

    def begin(self) -> None:
        self._needs.cover.open_panel(self)
        self._take_stock()
        self._needs.status.announce(*self._words(), describe_tops(self.game.position.table))

    def title(self) -> str:
        return _("Puzzle · {date}", date=conventions().date(self.date))

    def closed(self) -> None:
        self._cancel()

    def view(self) -> Child:
        cover, (headline, note) = self._needs.cover, self._words()
        sign = {_Course.OPEN: "puzzle", _Course.SOLVED: "check"}.get(self._course, "cross")
        calendar = PuzzleCalendar(self._needs, self.date)
        choice = self._choice()
        return (
            el("p", icon(sign), el("span", el("strong", headline), " ", note), class_=sign),
            el("div", button(*choice, look="primary"), class_="choices") if choice else None,
            el(
                "div",
                icon_button("daily", _("Past puzzles"), lambda: cover.open(calendar)),
                icon_button("close", _("Leave the puzzle"), cover.clear),
                class_="ways-out",
            ),
        )

    def follow(self, event: Event) -> None:
        needs, told = self._needs, self._needs.status.message.spoken
        before = self._course
        self._take_stock()
        self._showing_answer &= self._on_the_answer
        if self._showing_answer:
            self._point_the_way()
            needs.status.announce(told, needs.status.message.spoken)
            return
        needs.diary.note(self.date)
        needs.diary.keep_try(self.date, self.game.line)
        if self._course is _Course.SOLVED:
            needs.diary.note_solution(self.date, self.game.moves, self.puzzle.par)
            needs.intents.send(PlaySound(Sound.WIN))
            self._cancel = needs.host.later(RESULT_SECONDS, self._show_result_unasked)
        if self._course not in (before, _Course.OPEN):
            needs.status.announce(told, *self._words())

    def hint(self) -> None:
        """A nudge, after which the answer is on offer."""
        if self._showing_answer:
            self._point_the_way()
        elif self.over:
            self._show_result()
        else:
            self._needs.diary.note(self.date, PuzzleMark.NUDGED)
            first, mark = clues.opening(self.puzzle)
            (aim, ends), status = clues.aim(self.puzzle), self._needs.status
            if self.game.line:
                offer = Offer(_("Show the first move"), self._nudge_from_the_start)
                status.say(aim, offer, marks=ends)
            else:
                offer = Offer(_("Show the answer"), self._ask_for_answer)
                status.say(sentences(first, aim), offer, marks=[mark])

    def _become(self, game: Game) -> bool:
        """Par is compared with the line, so a move that is undone is not counted."""
        return super()._become(replace(game, moves=len(game.line)))

    def _take_stock(self) -> None:
        self._cancel()
        start, table = self.puzzle.position.table, self.game.position.table
        # A stack that is moved in steps can pass through the goal.
        tables = (step.position.table for step in self.game.history.steps)
        reached = [self.puzzle.goal.is_reached(start, each) for each in tables]
        self.over = any(reached)
        if self.over:
            self._course = _Course.SOLVED
            self.game = replace(self.game, moves=reached.index(True) + 1)
            return
        self._course = _Course.GUESSING if shows_a_new_card(start, table) else _Course.OPEN
        if self.game.line and not table.deals_left:
            self._cancel = self._needs.host.later(_THINKING_SECONDS, self._look_for_dead_end)

    def _look_for_dead_end(self) -> None:
        request = CheckDeadEnd(self.game.position.table)
        self._cancel = self._needs.searches.ask(request, self._note_dead_end).cancel

    def _note_dead_end(self, stuck: bool | None) -> None:
        if stuck:
            self._course = _Course.STUCK
            self._needs.status.announce(*self._words())

    def _words(self) -> tuple[str, str]:
        puzzle, moves = self.puzzle, self.game.moves
        task, par = clues.task(puzzle), describe_par(puzzle.par)
        if self._showing_answer:
            return read_aloud(_("The answer")), task
        match self._course:
            case _Course.SOLVED:
                at_par = moves <= puzzle.par
                return read_aloud(describe_solution(moves, at_par)), "" if at_par else par
            case _Course.STUCK:
                return task, _("It cannot be done from here.")
            case _Course.GUESSING:
                # Translators: a "new card" is one that is turned over or dealt.
                return task, _("The answer needs no new card.")
            case _Course.OPEN if moves:
                # Translators: the moves made so far, and the fewest that solve the puzzle.
                count = _("Moves: {moves} · Par: {par}", moves=moves, par=puzzle.par)
                longer = _("A longer way counts too.") if moves >= puzzle.par else ""
                return task, " · ".join(filter(None, (count, longer)))
            case _Course.OPEN:
                table = puzzle.position.table
                fair = _("No new card is needed.") if table.face_down or table.deals_left else ""
                return task, sentences(par, fair)

    def _choice(self) -> Offer | None:
        if self.over:
            return Offer(_("Result"), self._show_result)
        if self._showing_answer:
            return Offer(_("Next move"), self._play_next)
        return None if self._course is _Course.OPEN else Offer(_("Try again"), self._try_again)

    def _try_again(self) -> None:
        self._needs.cover.close()
        self._showing_answer = False
        if self.game.line:
            self._needs.intents.send(Do.RESTART)
        self._needs.status.say("", spoken=" ".join(self._words()))

    def _nudge_from_the_start(self) -> None:
        self._try_again()
        self.hint()

    def _show_result_unasked(self) -> None:
        if not self._needs.cover.screen:
            self._show_result()

    def _show_result(self) -> None:
        self._cancel()
        screen = PuzzleResult(
            self._needs, self.date, self.puzzle, self._try_again, self._ask_for_answer
        )
        self._needs.cover.open(screen)

    # The answer

    @property
    def _on_the_answer(self) -> bool:
        line = self.game.line
        return line == self.puzzle.line[: len(line)]

    def _ask_for_answer(self) -> None:
        cover, day = self._needs.cover, self._needs.diary.day(self.date)
        if day.marks & (PuzzleMark.SHOWN | PuzzleMark.AT_PAR):
            self._show_answer()
            return
        if day.moves:
            cost = _("It stays solved, but you can no longer earn the star for par.")
        elif self.date == self._needs.play.session.today:
            cost = _("This puzzle will not count as solved, which ends a puzzle streak.")
        else:
            cost = _("This puzzle will not count as solved.")
        agree = Offer(_("Show the answer"), self._show_answer)
        cover.go_on_to(Question(cover, _("See the answer?"), lambda: el("p", cost), agree))

    def _show_answer(self) -> None:
        self._needs.diary.note(self.date, PuzzleMark.SHOWN)
        self._try_again()
        self._showing_answer = True
        self._point_the_way()

    def _point_the_way(self) -> None:
        line, made = self.puzzle.line, len(self.game.line)
        if made < len(line):
            move = describe_move(self.game.position.table, line[made])
            text = _("{number}/{count} · {move}", number=made + 1, count=len(line), move=move)
            self._needs.suggestion.show(line[made], text)

    def _play_next(self) -> None:
        self._needs.intents.send(Do.LET_GO)
        self._needs.play.move(self.puzzle.line[len(self.game.line) :][:1])
