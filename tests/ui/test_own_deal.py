import pytest

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from spider.play.game import Mode
from spider.play.links import make_fragment
from tests.formats.samples import DEAL, JSON, TEXT, with_line
from tests.positions import build, run_of
from tests.ui.desk import Desk, nodes, text_of


class Visitor(Desk):
    def part(self, name):
        return next(n for n in nodes(self.page.dialog) if n.attributes.get("id") == name)

    @property
    def verdict(self):
        return text_of(self.part("own-deal-verdict"))

    @property
    def typed(self):
        return self.part("own-deal-field").attributes["value"]

    def type(self, text):
        self.part("own-deal-field").on_input(text)
        self.draw()


@pytest.fixture
def desk():
    desk = Visitor(DealId(2, 42))
    desk.press("More", "Bring your own deal")
    return desk


@pytest.mark.parametrize(
    "text", [TEXT, JSON, "From #deal=1s-1\n" + TEXT, "https://example.org/" + make_fragment(DEAL)]
)
def test_a_pasted_deal_is_played_as_practice(desk, text):
    desk.type(text)
    assert desk.verdict == "Four suits · 5 deals left · for practice"
    desk.press("Play")
    assert (desk.app.screen, desk.game.mode, desk.game.position) == (None, Mode.PRACTICE, DEAL)


@pytest.mark.parametrize("text", [" 4S-7\n", "Try this!\nhttps://example.org/#deal=4s-7 :)"])
def test_an_id_or_a_link_opens_a_free_game(desk, text):
    desk.type(text)
    desk.press("Play")
    assert (desk.game.mode, desk.game.deal_id) == (Mode.FREE, DealId(4, 7))


def test_a_pasted_replay_link_opens_the_replay(desk):
    desk.type("https://example.org/#deal=4s-7&line=D")
    desk.press("Play")
    assert desk.app.panel.stage().table.suits == 4
    assert desk.game.deal_id == DealId(2, 42)


@pytest.mark.parametrize(
    ("program", "number", "deal"),
    [("PySolFC", "#14,934", "pysol-4s-14934"), ("KPat", " 7 ", "kpat-4s-7")],
)
def test_a_game_number_opens_that_programs_deal(desk, program, number, deal):
    desk.press(program, "Four suits")
    desk.type(number)
    desk.press("Play")
    assert str(desk.game.deal_id) == deal


def test_a_game_number_asks_before_it_ends_a_game_under_way(desk):
    desk.press("Close", "Deal", "More", "Bring your own deal", "KPat")
    desk.type("7")
    desk.press("Play", "Keep playing")
    assert desk.line == "D"


@pytest.mark.parametrize(
    ("source", "text", "cause"),
    [
        ("Text", " ", "Paste a deal or choose a file"),
        ("Text", with_line(4, "KS 4X | 7S"), "Line 4: “4X” is not a card"),
        ("Text", "3s-1", "1, 2 or 4 suits"),
        ("Text", "14934", "choose PySolFC or KPat"),
        ("Text", "#table=KS", "cut short"),
        ("Text", "-\n" * 10, "already won"),
        ("KPat", "", "Type the game number"),
        *[("KPat", bad, "from 1 to 2,147,483,647") for bad in ("0", "1.5", "-7", "x", "9" * 5000)],
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_refusal_waits_to_be_asked_for_and_keeps_what_was_typed(desk, source, text, cause):
    desk.press(source)
    desk.type(text)
    assert cause not in desk.verdict
    desk.press("Play")
    assert cause in desk.verdict
    assert (desk.typed, desk.game.deal_id) == (text, DealId(2, 42))


def test_a_chosen_file_goes_into_the_field_where_a_slip_can_be_put_right(desk):
    desk.host.file = TEXT.replace("KC", "KX", 1).encode("utf-16")
    desk.press("Choose a file")
    assert "Line 1: “KX”" in desk.verdict
    desk.type(desk.typed.replace("KX", "KC"))
    assert desk.verdict.startswith("Four suits")


def test_neither_a_bad_file_nor_closing_the_screen_loses_what_was_typed(desk):
    desk.press("Example")
    example = desk.typed
    desk.host.file = b"AS " * 400_000
    desk.press("Choose a file")
    assert "over 1 MB" in desk.verdict
    desk.press("Close", "More", "Bring your own deal")
    assert desk.typed == example
    desk.press("Play")
    assert desk.game.position == DealId(2, 42).opening()


def test_solving_shows_a_win_and_leaves_the_game_alone(desk):
    before = desk.game
    desk.type(to_deal_text(build(run_of("S", 13, 2), "AS", *"-" * 8)))
    desk.press("Solve")
    desk.work()
    desk.wait(10)
    assert desk.app.stage().table.won
    assert desk.game == before
