import pytest

from spider.deal_ids import DealId
from spider.formats import to_deal_text
from spider.play.game import Mode
from spider.play.links import make_discreet_fragment, make_fragment
from tests.formats.programs import IN_TEXT, MIDGAME, flat_list, windows, windows_xml
from tests.formats.samples import DEAL, JSON, TEXT, with_line
from tests.positions import build, run_of
from tests.ui.tab import Tab, nodes, text_of
from ui.state.intents import OpenLink


class Visitor(Tab):
    def part(self, name):
        return next(n for n in nodes(self.page.dialog) if n.attributes.get("id") == name)

    @property
    def verdict(self):
        return text_of(self.part("own-deal-verdict"))

    @property
    def typed(self):
        return self.part("own-deal-field").attributes["value"]

    @property
    def marked(self):
        """Each line that is at fault, with what is marked in it."""
        lines = [n for n in nodes(self.page.dialog) if n.attributes.get("class") == "faulty"]
        return {
            int(line.attributes["data-line"]): [text_of(n) for n in nodes(line) if n.tag == "mark"]
            for line in lines
        }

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


@pytest.mark.parametrize(
    "text",
    [" 4S-7\n", "4s 7", "4s7", "4s–7", "4s-7.", "Try this!\nhttps://example.org/#deal=4s-7 :)"],
)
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
    [
        ("PySolFC", "#14,934", "pysol-4s-14934"),
        ("KPat", " 7 ", "kpat-4s-7"),
        ("PySolFC", "#ms14934", "pysol-4s-14934"),
        ("KPat", "kpat-2s-7", "kpat-2s-7"),
    ],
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
        ("Text", "-\n" * 10, "nothing to play"),
        ("PySolFC", "#ms32000", "another of PySolFC’s shuffles"),
        ("KPat", "", "Type the game number"),
        *[("KPat", bad, "from 1 to 2147483647") for bad in ("0", "1.5", "-7", "x", "9" * 5000)],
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


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "That file is empty"),
        (b"\xef\xbb\xbf\r\n", "That file is empty"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"Dear diary", "There are no cards"),
        (with_line(4, "4X").encode(), "That file cannot be used. Line 4: “4X”"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_an_empty_or_bad_file_keeps_the_typed_text_and_its_error_goes(tab, content, cause):
    tab.type(TEXT[:-4])
    tab.host.file = content
    tab.press("Choose a file")
    assert cause in tab.verdict
    assert (tab.typed, tab.marked) == (TEXT[:-4], {})
    tab.type(TEXT[:-3])
    assert tab.verdict.startswith("Write a line for each column")


def test_a_file_with_a_slip_takes_the_place_of_typed_text_only_when_asked(tab):
    tab.type("KS 4H")
    tab.host.file = with_line(4, "4X").replace("\n", "\r\n").encode()
    tab.press("Choose a file", "Edit the file")
    assert (tab.typed, tab.marked) == (with_line(4, "4X"), {4: ["4X"]})


def test_a_card_that_occurs_too_often_is_marked_everywhere_until_it_is_put_right(tab):
    text = to_deal_text(DealId(2, 42).opening())
    slip = text.replace("AS", "7S", 1)
    tab.type(slip)
    assert tab.marked == {}
    tab.press("Play")
    lines = enumerate(slip.splitlines(), 1)
    assert tab.marked == {n: ["7S"] * line.count("7S") for n, line in lines if "7S" in line}
    assert "a fifth 7♠, and A♠ is missing" in tab.verdict
    tab.type(text)
    assert (tab.marked, tab.verdict) == ({}, "Two suits · 5 deals left · for practice")
    assert "aria-invalid" not in tab.part("own-deal-field").attributes


def test_an_error_goes_when_the_field_is_cleared(tab):
    tab.type("KS 4X")
    tab.press("Play")
    tab.type("")
    assert tab.verdict.startswith("Write a line for each column")


def test_the_error_of_a_bad_link_goes_when_the_mended_deal_opens():
    tab = Visitor(DealId(2, 42))
    tab.app.intents.send(OpenLink("#table=KS"))
    tab.draw()
    assert "cut short" in tab.status
    tab.press("More", "Bring your own deal")
    tab.type(TEXT)
    tab.press("Play")
    assert "cut short" not in tab.status


def test_pysolfcs_own_form_opens_with_the_suit_count_at_hand(tab):
    tab.type("#ms14934")
    tab.press("Play")
    assert tab.game.deal_id == DealId(tab.session.settings.suits, 14934, "pysol")


def test_an_id_with_no_suit_count_asks_for_it_each_time(tab):
    tab.type("pysol-14934")
    tab.press("Play")
    assert tab.verdict == "How many suits does that game have?"
    tab.press("Four suits", "Play")
    assert tab.game.deal_id == DealId(4, 14934, "pysol")
    tab.press("More", "Bring your own deal")
    tab.type("kpat-7")
    assert tab.verdict == "How many suits does that game have?"


def test_a_deal_with_the_house_rule_says_so_and_is_played_by_it(tab):
    tab.type(TEXT + "deal on empty: yes")
    assert "onto empty columns" in tab.verdict
    tab.press("Play")
    assert tab.game.position == DEAL.with_deal_on_empty()


def test_solving_shows_a_win_and_leaves_the_game_alone(tab):
    before = tab.game
    tab.type(to_deal_text(build(run_of("S", 13, 2), "AS", *"-" * 8)))
    tab.press("Solve")
    tab.work()
    tab.wait(10)
    assert tab.scene.stage.table.won
    assert tab.game == before


def test_a_shared_link_to_a_table_can_be_pasted(tab):
    tab.type("Won in 1:05\nhttps://example.org/" + make_discreet_fragment(DEAL))
    tab.press("Play")
    assert tab.game.opening == DEAL


@pytest.mark.parametrize("deal", [DealId(1, 1), DEAL])
def test_a_pasted_link_is_solved_under_its_own_rule(tab, deal):
    tab.type(make_fragment(deal, deal_on_empty=True))
    assert "onto empty columns" in tab.verdict
    tab.press("Solve")
    assert tab.panel.stage().table.deal_on_empty


@pytest.mark.parametrize(
    ("content", "deal"),
    [(windows(windows_xml(MIDGAME)), MIDGAME)]
    + [(IN_TEXT[name][0].encode(), IN_TEXT[name][1]) for name in ("KPat", "coolo", "list")],
    ids=["Windows", "KPat", "coolo", "list"],
)
def test_another_programs_file_opens_where_it_stood(tab, content, deal):
    tab.host.file = content
    tab.press("Choose a file")
    assert "<" not in tab.typed
    assert ("onto empty columns" in tab.verdict) == deal.table.deal_on_empty
    tab.press("Play")
    assert (tab.game.mode, tab.game.position) == (Mode.PRACTICE, deal)


@pytest.mark.parametrize("as_link", [False, True])
def test_a_table_with_unknown_cards_is_followed_and_never_solved(tab, as_link):
    text, deal = IN_TEXT["grid"]
    tab.type(make_fragment(deal) if as_link else text)
    assert "94 cards are unknown" in tab.verdict
    tab.press("Solve")
    assert "Solving needs every card, and 94 are unknown" in tab.verdict
    tab.press("Play")
    assert (tab.screen, tab.game.position.table) == (None, deal.table)


def test_a_table_that_only_one_arrangement_fits_can_be_solved(tab):
    tab.type(to_deal_text(build(run_of("S", 13, 3), "AS | 2S", *"-" * 8)).replace("AS", "??"))
    tab.press("Solve")
    tab.work()
    tab.wait(10)
    assert tab.scene.stage.table.won


@pytest.mark.parametrize(
    ("content", "cause"),
    [(" ".join(flat_list(DEAL)).encode(), "by rows or by columns"), (b"\x89PNG", "a picture")],
    ids=["list", "picture"],
)
def test_a_file_that_leaves_the_table_unsaid_offers_tapping(tab, content, cause):
    tab.host.file = content
    tab.press("Choose a file")
    assert cause in tab.verdict
    tab.press("Enter the table")
    assert tab.screen.name != "own-deal"


def test_a_damaged_saved_game_stays_out_of_the_field(tab):
    tab.press("Example")
    example = tab.typed
    tab.host.file = IN_TEXT["KPat"][0][:500].encode()
    tab.press("Choose a file")
    assert tab.verdict == "That KPat saved game is cut short: its end is missing."
    assert tab.typed == example


def test_a_kpat_player_can_choose_a_file_beside_the_game_number(tab):
    tab.host.file = IN_TEXT["KPat"][0].encode()
    tab.press("KPat", "Choose a file", "Play")
    assert tab.game.position == IN_TEXT["KPat"][1]
