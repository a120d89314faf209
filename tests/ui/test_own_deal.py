import pytest

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from spider.play.game import Mode
from spider.play.links import make_fragment
from tests.formats.samples import DEAL, JSON, TEXT, with_line
from tests.positions import build, run_of
from tests.ui.tab import Tab, nodes, text_of


class Visitor(Tab):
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
def tab():
    tab = Visitor(DealId(2, 42))
    tab.press("More", "Bring your own deal")
    return tab


@pytest.mark.parametrize(
    "text", [TEXT, JSON, "From #deal=1s-1\n" + TEXT, "https://example.org/" + make_fragment(DEAL)]
)
def test_a_pasted_deal_is_played_as_practice(tab, text):
    tab.type(text)
    assert tab.verdict == "Four suits · 5 deals left · for practice"
    tab.press("Play")
    assert (tab.screen, tab.game.mode, tab.game.position) == (None, Mode.PRACTICE, DEAL)


@pytest.mark.parametrize("text", [" 4S-7\n", "Try this!\nhttps://example.org/#deal=4s-7 :)"])
def test_an_id_or_a_link_opens_a_free_game(tab, text):
    tab.type(text)
    tab.press("Play")
    assert (tab.game.mode, tab.game.deal_id) == (Mode.FREE, DealId(4, 7))


def test_a_pasted_replay_link_opens_the_replay(tab):
    tab.type("https://example.org/#deal=4s-7&line=D")
    tab.press("Play")
    assert tab.panel.stage().table.suits == 4
    assert tab.game.deal_id == DealId(2, 42)


@pytest.mark.parametrize(
    ("program", "number", "deal"),
    [("PySolFC", "#14,934", "pysol-4s-14934"), ("KPat", " 7 ", "kpat-4s-7")],
)
def test_a_game_number_opens_that_programs_deal(tab, program, number, deal):
    tab.press(program, "Four suits")
    tab.type(number)
    tab.press("Play")
    assert str(tab.game.deal_id) == deal


def test_a_game_number_leaves_a_game_under_way_waiting(tab):
    tab.press("Close", "Deal", "More", "Bring your own deal", "KPat")
    tab.type("7")
    tab.press("Play")
    assert (tab.game.deal_id.number, len(tab.session.games_under_way)) == (7, 1)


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
def test_a_refusal_waits_to_be_asked_for_and_keeps_what_was_typed(tab, source, text, cause):
    tab.press(source)
    tab.type(text)
    assert cause not in tab.verdict
    tab.press("Play")
    assert cause in tab.verdict
    assert (tab.typed, tab.game.deal_id) == (text, DealId(2, 42))


def test_a_chosen_file_goes_into_the_field_where_a_slip_can_be_put_right(tab):
    tab.host.file = TEXT.replace("KC", "KX", 1).encode("utf-16")
    tab.press("Choose a file")
    assert "Line 1: “KX”" in tab.verdict
    tab.type(tab.typed.replace("KX", "KC"))
    assert tab.verdict.startswith("Four suits")


def test_neither_a_bad_file_nor_closing_the_screen_loses_what_was_typed(tab):
    tab.press("Example")
    example = tab.typed
    tab.host.file = b"AS " * 400_000
    tab.press("Choose a file")
    assert "over 1 MB" in tab.verdict
    tab.press("Close", "More", "Bring your own deal")
    assert tab.typed == example
    tab.press("Play")
    assert tab.game.position == DealId(2, 42).opening()


def test_solving_shows_a_win_and_leaves_the_game_alone(tab):
    before = tab.game
    tab.type(to_deal_text(build(run_of("S", 13, 2), "AS", *"-" * 8)))
    tab.press("Solve")
    tab.work()
    tab.wait(10)
    assert tab.scene.stage.table.won
    assert tab.game == before
