"""Other programs' files give the game as it stood, or a message that says what they are."""

import json
import re
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider.cards import SUITS, whole_suit
from spider.deal_ids import DealId
from spider.errors import BadInput
from spider.formats import read_any_deal, to_deal_text
from spider.formats.places import Unclear
from spider.moves import parse_line
from spider.partial import as_seen
from spider.position import lay_out, replay
from tests.formats.programs import (
    IN_TEXT,
    MIDGAME,
    coolo,
    flat_list,
    grid,
    headed_list,
    kpat,
    windows,
    windows_xml,
)
from tests.formats.samples import DEAL, LINES, TEXT, refusal, solvitaire
from tests.formats.test_typed_forms import IN_ANY_FORMAT
from tests.positions import build, cards, games, run_of

XML = windows_xml(DEAL)
SAVE = windows(XML)
KPAT = kpat(DEAL, parse_line("D D"))
COOLO = coolo(MIDGAME)
GRID = grid(DEAL.table)
LIST = flat_list(DEAL)
UNEVEN = replay(DealId(2, 42).opening(), parse_line("3-5 D"))
PACK = [str(card) for suit in SUITS for card in whole_suit(suit)]
THREE_SUITS = lay_out(
    [cards(" ".join(map(str, column)).replace("D", "S")) for column in DEAL.columns],
    [column.down for column in DEAL.table.columns],
    [cards(" ".join(map(str, row)).replace("D", "S")) for row in DEAL.stock],
    "SSSSHHCC",
)


def in_order(position):
    finished = "".join(sorted(position.table.finished, key=SUITS.index))
    return replace(position, table=replace(position.table, finished=finished))


@settings(max_examples=25)
@given(games(longest=30), st.integers(0, 3))
def test_a_game_in_progress_opens_where_it_stood(game, undone):
    start, line = game
    played = line[: max(0, len(line) - undone)]
    stood = in_order(replay(start, played))
    assert read_any_deal(windows(windows_xml(stood))) == stood
    assert read_any_deal(kpat(start, line, len(line) - len(played))) == stood.with_deal_on_empty()
    if not stood.won:
        assert read_any_deal(coolo(stood)) == stood


@pytest.mark.parametrize("picture", [b"", b"odd", b"even"])
@pytest.mark.parametrize("tail", [b"", b"\n\0\0\0", b"\0\n\0\0", b"\0\xd8<"])
def test_what_windows_puts_around_its_xml_is_ignored(picture, tail):
    assert read_any_deal(windows(XML, picture=picture, tail=tail)) == DEAL


def test_the_xml_of_a_windows_game_opens_by_itself():
    assert read_any_deal(XML.encode("utf-16")) == DEAL


def test_a_run_that_kpats_demo_left_on_the_table_is_finished():
    start = build("2H | " + run_of("S", 13, 2), "AS", suits=2)
    xml = re.sub(r'(?s)<move pile="legs0".*?</move>', "", kpat(start, parse_line("2-1")))
    ace = re.search(r'pile="stack1" position="0">\n(<card [^>]*>)', xml)[1]
    xml = re.sub(
        r'(?s)(?<=current="true">).*(?=</state>)',
        f'<move pile="stack0" position="13">{ace}</move>',
        xml,
    )
    assert read_any_deal(xml) == replay(start, parse_line("2-1")).with_deal_on_empty()


AROUND = ["tabs", "no-break spaces", "blank lines", "CRLF", "CR", "code fence", "UTF-16"]
AROUND += ["UTF-8 with a mark", "title 'My deal'", "title '## Spider deal #5'"]


@pytest.mark.parametrize("form", AROUND)
@pytest.mark.parametrize("program", IN_TEXT)
def test_a_text_may_be_saved_or_pasted_in_any_way(program, form):
    text, deal = IN_TEXT[program]
    assert read_any_deal(IN_ANY_FORMAT[form](text)) == deal


@pytest.mark.parametrize("form", ["lower case", "upper case", "10 for T", "emoji", "comments"])
@pytest.mark.parametrize("program", ["coolo", "grid", "list"])
def test_a_typed_format_may_be_typed_in_any_way(program, form):
    text, deal = IN_TEXT[program]
    assert read_any_deal(IN_ANY_FORMAT[form](text)) == deal


def test_coolos_runs_bars_and_unknown_cards():
    short = COOLO.replace("KS QS JS TS 9S", "KS..9s").replace("8H 7H 6H", "8H..6H")
    assert read_any_deal("# 17.1\n  " + short.replace("\n", "\n  ")) == MIDGAME
    dealt = build(stock=["7S 6S 5S"])
    assert read_any_deal(coolo(dealt).replace("Deal4: 7S 6S 5S ", "Deal4: 7S..5S |")) == dealt
    seen = as_seen(MIDGAME.table)
    assert read_any_deal(coolo(seen)) == read_any_deal(coolo(seen).replace("|", "")) == seen


def aligned(table, pad):
    rows = (row.split() for row in grid(table).replace("T", "10").splitlines()[1:])
    lines = ("".join(pad(cell.strip("_"), 5) for cell in row).rstrip() for row in rows)
    return "\n".join([f"draw: {10 * table.deals_left}", *lines])


GRIDS = {
    "marks": grid,
    "dashes": lambda table: grid(table, gap="--"),
    "fixed widths": lambda table: re.sub(" +\n", "\n", grid(table, gap="  ")),
    "to the left": lambda table: aligned(table, str.ljust),
    "to the right": lambda table: aligned(table, str.rjust),
    "spreadsheet": lambda table: grid(table, gap="", between=";"),
    "tabs": lambda table: grid(table, gap="", between="\t"),
    "commas": lambda table: grid(table, between=", "),
    "ruled": lambda table: re.sub(r"(?m)^(?!draw).+", r"| \g<0> |", grid(table, "  ", " | ")),
    "rank first": lambda table: re.sub(r"([SHDC])(\w)", r"\2\1", grid(table)),
    "column numbers": lambda table: grid(table).replace("\n", "\n1 2 3 4 5 6 7 8 9 10\n", 1),
    "question marks": lambda table: grid(table).replace("##", "??"),
}


@pytest.mark.parametrize("form", GRIDS)
def test_a_grid_may_show_its_gaps_in_any_way(form):
    assert read_any_deal(GRIDS[form](UNEVEN.table)) == as_seen(UNEVEN.table)
    late = GRIDS[form](MIDGAME.table) + f"\nfinished: {MIDGAME.table.finished}\ndeal on empty: yes"
    assert read_any_deal(late) == as_seen(MIDGAME.table).with_deal_on_empty()


@pytest.mark.parametrize("between", [" ", ", ", "\t"])
@pytest.mark.parametrize("margin", ["\t", "\t\t", " \t"])
@pytest.mark.parametrize("empty", [0, 4, 9])
def test_an_indented_grid_keeps_its_columns_in_their_places(between, margin, empty):
    columns = [column for column in MIDGAME.table.columns if column.up]
    columns.insert(empty, MIDGAME.table.columns[1])
    table = replace(MIDGAME.table, columns=tuple(columns))
    text = textwrap.indent(grid(table, between=between), margin) + f"finished: {table.finished}"
    assert read_any_deal(text) == as_seen(table)


def test_a_spreadsheets_first_column_may_be_an_empty_one():
    first, empty, *others = MIDGAME.table.columns
    table = replace(MIDGAME.table, columns=(empty, first, *others))
    assert read_any_deal(grid(table, "", "\t") + f"finished: {table.finished}") == as_seen(table)


def test_a_short_row_is_read_if_only_one_reading_turns_up_every_top_card():
    table = DealId(4, 1, "pysol").opening().table  # whose tall columns are 1, 4, 7 and 10
    assert read_any_deal(re.sub(" ?__", "", grid(table))) == as_seen(table)


@pytest.mark.parametrize("width", [1, 10, 11, 13, 104])
def test_a_headed_list_may_break_its_lines_anywhere(width):
    assert read_any_deal(headed_list(DEAL, width)) == DEAL


def test_a_list_may_follow_its_heading_and_put_the_suit_first():
    assert read_any_deal("Spider, " + ", ".join(card[::-1] for card in LIST)) == DEAL


@pytest.mark.parametrize("title", ["Spider", "draw: 50", "Play 1: for fun", "???", "<svg x=1>"])
def test_a_title_does_not_make_deal_text_another_format(title):
    face_up = replay(read_any_deal(TEXT.replace("|", "")), parse_line("D D D D D"))
    late = build(run_of("S", 13, 2), "AS", *"-" * 8)
    for position in (DEAL, *[face_up.with_deal_on_empty(), late] * (title != "draw: 50")):
        assert read_any_deal(f"{title}\n{to_deal_text(position)}") == position


def test_solvitaires_hidden_cards_are_unknown():
    data = solvitaire(MIDGAME)
    data["tableau piles"] = [
        ["##" if card.islower() else card for card in pile] for pile in data["tableau piles"]
    ]
    data["foundations"] = [f"K{suit}" for suit in MIDGAME.table.finished] + [""]
    assert read_any_deal(json.dumps(data)) == replace(as_seen(MIDGAME.table), stock=MIDGAME.stock)


def rows_of(names, width):
    return "\n".join(" ".join(names[n : n + width]) for n in range(0, len(names), width))


UNCLEAR = [
    *[(rows_of(LIST, width), "by rows or by columns") for width in (1, 10, 13, 104)],
    (json.dumps(LIST), "which end of the stock comes first"),
    (rows_of(LIST[:54], 54), "which columns get six"),
    (rows_of(LIST[:54], 10), "which cards are face down"),
    (rows_of(LIST[:94], 10), "which cards are face down"),
    ("1 2 3 4 5 6 7 8 9 10\n" + rows_of(LIST[:54], 10), "which cards are face down"),
    (rows_of(LIST[:54], 10) + "\n" + "\n".join(LINES[10:]), "lines are rows or columns"),
    ("draw: 50\n" + rows_of(LIST[:54] + ["__"] * 6, 10), "which cards are face down"),
    ("spider\n" + re.sub(r"\||stock:", "", TEXT), "which cards are face down"),
    (re.sub(" ?__", "", grid(UNEVEN.table)), "this row is short"),
    (GRID.replace("draw: 50", "Spider"), "how many cards the stock has"),
    (grid(build("? | KH", *["? ? ? | ?"] * 8, "? ? | KS", stock=5).table), "finished runs"),
    (b"\x89PNG\r\n\x1a\n" + bytes(2_000_000), "that is a picture"),
    *[(start + bytes(99), "that is a picture") for start in (b"\xff\xd8\xff\xe0", b"GIF89a")],
    (b"\0\0\0\x18ftypheic", "that is a picture"),
    ('<svg xmlns="urn:x"></svg>', "that is a picture"),
]


@pytest.mark.parametrize(("source", "unsaid"), UNCLEAR, ids=[text for _, text in UNCLEAR])
def test_what_can_be_read_in_two_ways_is_refused_with_a_way_on(source, unsaid):
    with pytest.raises(Unclear, match=f"{unsaid}.*Enter the table by tapping"):
        read_any_deal(source)


REFUSED = [
    *[(SAVE[:end], "Windows saved game is cut short") for end in (4, 50, 8235, 9001, -30)],
    (windows(XML.replace("</Card>", "<", 1)), "Windows saved game is damaged: its XML"),
    *[
        (windows(re.sub(r"(?<=<Type>)\d+", bad, XML, count=1)), f"“Type {bad}” stands for no card")
        for bad in ("52", "-1", "x")
    ],
    (windows(XML.replace("<Type>1<", "<Type>2<", 1)), "a third 4♣, and 3♣ is missing"),
    (windows(re.sub("<Card>.*\n", "", XML, count=1)), "49 cards, but the stock is dealt in rows"),
    (windows(XML.replace("true", "maybe", 1)), "column 1: a card is neither face up nor"),
    (windows(XML.replace("Stack10", "Stack9")), "lacks Spider’s twelve piles"),
    (windows(XML.replace("Stack10", "Cell"), "FreeCell"), "“FreeCell” for Windows, not of Spider"),
    (windows("?", "Minesweeper"), "“Minesweeper” for Windows"),
    (windows("<!DOCTYPE Root>" + XML), "document type declaration"),
    (KPAT.replace("\n", '\n<!DOCTYPE k [<!ENTITY a "b">]>\n', 1), "document type declaration"),
    *[(KPAT[:end], "KPat saved game is cut short") for end in (60, 5000, -5)],
    (KPAT[:20], "XML, but it is cut short"),
    (KPAT.replace("</move>", "", 1), "KPat saved game is damaged: its XML"),
    (KPAT.replace("<state>", "\0" * 9, 1), "KPat saved game is damaged: its XML"),
    (KPAT.replace("<state>", "<state>" * 9999, 1), "KPat saved game is damaged: its XML"),
    (KPAT.replace("stack3", "talon"), "“talon 0” stands for no place"),
    (KPAT.replace('position="0"', 'position="9"', 1), "“redeals0 9” stands for no place"),
    (KPAT.replace('"ace"', '"joker"', 1), "stands for no card"),
    (KPAT.replace("0000001", "0000000"), "two different cards have the id"),
    (KPAT.replace('"spider"', '"klondike"'), "“Klondike” in KPat, not of Spider"),
    (KPAT.replace('"spider"', '"freecell"'), "“FreeCell” in KPat, not of Spider"),
    ('<?xml version="1.0"?>\n<!DOCTYPE kpat>\n<dealer id="17"/>', "older format, .kpatience"),
    ("<!DOCTYPE html>\n<html></html>", "a web page"),
    ('<?xml version="1.0"?><notes/>', "no saved game of Windows 7 or KPat"),
    (b"%PDF-1.7", "a PDF"),
    (b"PK\3\4", "an archive or an office document"),
    *[
        (write(THREE_SUITS), "a game of three suits")
        for write in (kpat, coolo, headed_list, windows_xml)
    ],
    ("\n".join(" ".join(PACK[n::8]) for n in range(8)), "a deal of FreeCell"),
    ({"tableau piles": [PACK[n * 7 :][: n + 1] for n in range(7)]}, "a deal of Klondike"),
    (COOLO.partition("\nDeal4")[0], "the lines Deal4:, Off: are missing"),
    (COOLO.replace("Play7", "Play6"), "line 8: “Play6” is given twice"),
    (COOLO.replace("Play7:", ""), "line 8: each line of a coolo/spider game starts with"),
    *[
        (COOLO.replace("7H 6H", run), f"line 1: “{run}” is not a run")
        for run in ("6H..7H", "7H..6S")
    ],
    (COOLO.replace("7H 6H", "|7H 6H"), "line 1: a face-down card lies on a face-up one"),
    (COOLO.replace("Play4: QH", "Play4: XX"), "line 5: the top card of a column must be face up"),
    (COOLO.replace("Off: KH", "Off: KS"), "not the ones that are absent"),
    (COOLO.replace("Off: KH", "Off:"), "not the ones that are absent"),
    (COOLO.replace("Off: KH", "Off: AH"), "line 16: “Off:” lists one king"),
    (headed_list(DEAL).rpartition(",")[0], "has all 104 cards, and this one has 103"),
    (headed_list(DEAL).replace("kc", "7s", 1), "a third 7♠, and K♣ is missing"),
    (GRID.replace("50", "45"), "line 1: 45 cards, but the stock is dealt in rows of ten"),
    (GRID.replace("50", "40"), "there are 94 cards"),
    (GRID.replace("##", "__", 1), "line 3: “##” lies below a gap"),
    (GRID.replace("##", "SK", 1), "column 1: a face-down card lies on a face-up one"),
    (GRID.replace("##", "## ##", 1), "line 2: a row of the grid has more than ten"),
    (GRID + GRID, "line 8: a second deal starts here"),
]


@pytest.mark.parametrize(("source", "cause"), REFUSED, ids=[ascii(text) for _, text in REFUSED])
def test_a_refusal_says_what_the_file_is(source, cause):
    assert cause in refusal(source, read_any_deal)


@settings(max_examples=60)
@given(st.integers(0, len(SAVE)), st.binary(max_size=6), st.integers(0, 6))
def test_a_damaged_windows_game_is_refused_or_still_the_same_cards(start, scrap, lost):
    try:
        position = read_any_deal(SAVE[:start] + scrap + SAVE[start + lost :])
    except BadInput as problem:
        assert str(problem).isprintable()
    else:
        assert position == DEAL
