"""What people really write gives the same deal as the clean form."""

import json
import re

import pytest

from spider.formats import read_deal, to_deal_text
from tests.formats.samples import DEAL, FILE, JSON, LINES, TEXT, solvitaire
from tests.positions import build, run_of

CARD = r"\b([2-9ATJQK])([SHDC])\b"
SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def each_card(write):
    return lambda text: re.sub(CARD, lambda match: write(match[1], match[2]), text)


def picture(rank, suit):
    return chr(0x1F0A0 + 16 * "SHDC".index(suit) + " A23456789TJ QK".index(rank))


def numbered(label, order=range(10)):
    return "\n".join([*(label.format(n + 1) + LINES[n] for n in order), *LINES[10:]])


def joined(gap):
    return re.sub(r"(?<=[SHDC]) (?=\w)", gap, TEXT)


TITLES = [
    "My deal",
    "Spider 4s",
    "2s-42",
    "Deal 4S",
    "Deal 7: as dealt",
    "Stock market special",
    "Suits me fine",
    "Finished: yesterday",
    "1. Monday | hard",
    "Papa’s “hard” one {unsolved}",
    "蜘蛛纸牌 🕷",
    "Spider\n======",
    "## Spider deal #5",
    "<b>Hi</b>\nColumns:",
]

IN_ANY_FORMAT = {
    "lower case": str.lower,
    "upper case": str.upper,
    "title case": str.title,
    "10 for T": each_card(lambda rank, suit: rank.replace("T", "10") + suit),
    "signs": each_card(lambda rank, suit: rank + SIGNS[suit]),
    "emoji": each_card(lambda rank, suit: rank.replace("T", "10") + SIGNS[suit] + "\ufe0f"),
    "hollow signs": each_card(lambda rank, suit: rank + "♤♡♢♧"["SHDC".index(suit)]),
    "sign first": each_card(lambda rank, suit: SIGNS[suit] + rank),
    "space before the sign": each_card(lambda rank, suit: f"{rank} {SIGNS[suit]}"),
    "card pictures": each_card(picture),
    "full width": lambda text: re.sub("[!-~]", lambda m: chr(ord(m[0]) + 0xFEE0), text),
    "terminal colours": each_card(lambda rank, suit: f"\x1b[31m{rank}{suit}\x1b[0m"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace(" ", " \u200b"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "comments": lambda text: '# {"a": 1} AS\n' + text.replace("\n", " # it's {2H}\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "code fence": lambda text: f"```text\n{text}\n```",
    "byte-order mark": lambda text: "\ufeff" + text,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16, big end, no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows code page": lambda text: ("Café – one\n" + text.replace(" ", "\xa0")).encode("cp1252"),
    "Cyrillic code page": lambda text: ("Паук — №1\n" + text.replace(" ", "\xa0")).encode("cp1251"),
    "UTF-16 with a stray last byte": lambda text: text.encode("utf-16") + b"\n",
} | {f"title {title!a}": lambda text, title=title: f"{title}\n{text}" for title in TITLES}

TEXTS = {
    "commas": TEXT.replace(" ", ","),
    "commas and spaces": joined(", "),
    "semicolons": joined(";"),
    "dashes": joined("-"),
    "no gaps": TEXT.replace(" ", ""),
    "spreadsheet": "sep=,\n" + "\n".join(f'"{line}",,' for line in LINES) + "\n,,",
    "quoted in an email": "\n".join(f"> {line}" for line in LINES),
    "bullets": "\n".join(f"- {line}" for line in LINES),
    "1:": numbered("{}: "),
    "1: with no space": numbered("{}:"),
    "1.": numbered("{}. "),
    "1)": numbered("{}) "),
    "1 and a tab": numbered("{}\t"),
    "Column 1:": numbered("Column {}: "),
    "numbered out of order": numbered("{}: ", range(9, -1, -1)),
    "stock first": "\n".join(LINES[10:] + LINES[:10]),
    "stock as a heading": TEXT.replace("stock: ", "").replace(LINES[9], LINES[9] + "\nStock:"),
    "stock on one line": "\n".join(LINES[:11]) + " ".join(LINES[11:]).replace("stock:", ""),
    "stock rows numbered": TEXT.replace("stock:", "Stock 1 :"),
    "deal for stock": TEXT.replace("stock:", "Deal 1:"),
    "stock with no colon": TEXT.replace("stock:", "stock"),
    "suits said": "Suits: four\n" + TEXT,
}

JSONS = {
    "unknown keys": json.dumps({"id": 5, "note": {"columns": 1}, "finished": 3, **FILE}),
    "columns as text": json.dumps({**FILE, "columns": LINES[:10]}),
    "columns as numbered text, no down": json.dumps(
        {"columns": numbered("{}: ").split("\n")[:10], "stock": FILE["stock"]}
    ),
    "flat stock": json.dumps({**FILE, "stock": [card for row in FILE["stock"] for card in row]}),
    "numbers as text": json.dumps({**FILE, "down": list(map(str, FILE["down"])), "suits": "4"}),
    "null suits": json.dumps({**FILE, "suits": None}),
    "trailing commas": re.sub(r"(\S)(\n *[\]}])", r"\1,\2", JSON),
    "single quotes": repr(FILE),
    "curly quotes": re.sub(r'"(\w+)"', r"“\1”", JSON),
    "curly quotes in a code page": re.sub(r'"(\w+)"', r"“\1”", JSON).encode("cp1252"),
    "quotes in a string": JSON.replace("{", '{"title": "Papa’s “hard” #1", \'by\': None,'),
    "a big unknown key": json.dumps({"moves": [[3, 7]] * 50_000, **FILE}),
    "bare keys": re.sub(r'"(\w+)":', r"\1:", JSON),
    "C comments": JSON.replace("[\n", "[ // one\n/* two\n #2 */"),
    "alone in a list": f"[{JSON}]",
    "output of verify": json.dumps({"legal": True, "position": FILE}),
    "Solvitaire": json.dumps(solvitaire(DEAL)),
}


@pytest.mark.parametrize("clean", [TEXT, JSON], ids=["text", "file"])
@pytest.mark.parametrize("form", IN_ANY_FORMAT)
def test_both_formats_may_be_written_loosely(form, clean):
    assert read_deal(IN_ANY_FORMAT[form](clean)) == DEAL


@pytest.mark.parametrize("form", TEXTS)
def test_deal_text_may_be_written_loosely(form):
    assert read_deal(TEXTS[form]) == DEAL


@pytest.mark.parametrize("form", JSONS)
def test_json_may_be_written_loosely(form):
    assert read_deal(JSONS[form]) == DEAL


@pytest.mark.parametrize(
    "empty", ["-", "–", "—", "--", "empty", "(Empty)", "1:", "1: -", "- # gap"]
)
def test_an_empty_first_column_is_not_taken_for_a_title(empty):
    position = build("-", run_of("S", 13, 2), "AS", *"-" * 7)
    assert read_deal(empty + to_deal_text(position)[1:]) == position


def test_a_column_with_no_bar_is_all_face_up():
    assert read_deal(TEXT.replace("|", "")).table.face_down == 0


def test_solvitaire_deals_from_the_end_of_its_stock_and_hides_lower_case_suits():
    piles = [["Ks", "QS"], ["js", "10S"], *[[]] * 8]
    position = read_deal(json.dumps({"tableau piles": [*piles[:9], run_of("S", 9).split()]}))
    assert [column.down for column in position.table.columns[:3]] == [1, 1, 0]

    piles = [["KS"], ["QS"], ["JS"], *[[]] * 7]
    position = read_deal(json.dumps({"tableau piles": piles, "stock": run_of("S", 10).split()}))
    assert str(position.stock[0][0]) == "AS"


HOUSE_DEAL = DEAL.with_deal_on_empty()


@pytest.mark.parametrize(
    "said",
    [
        "deal on empty: yes",
        "Deal on empty columns: TRUE",
        "deal_on_empty = 1",
        "deal-on-empty",
        "Deal onto empty columns? Yes.",
        "House rule: deal on empty",
        "deal on empty yes",
        '"deal on empty: yes",,',
        "deal on empty,yes,,",
        "deal,on,empty:,yes",
    ],
)
def test_the_house_rule_may_be_said_above_or_below_the_cards(said):
    assert read_deal(f"Title\n{said}\n{TEXT}") == read_deal(TEXT + said) == HOUSE_DEAL


@pytest.mark.parametrize(
    "said", ["deal on empty: no", "DealOnEmpty=false", "Deal on empty stomach"]
)
def test_without_a_yes_the_usual_rule_holds(said):
    assert read_deal(f"{said}\n{TEXT}") == DEAL


@pytest.mark.parametrize("write", [json.dumps, repr])
@pytest.mark.parametrize("name", ["deal_on_empty", "Deal on empty", "dealOnEmpty"])
def test_a_file_may_say_the_house_rule_loosely(name, write):
    for cards in (FILE, solvitaire(DEAL)):
        for yes in (True, 1, "yes", "True"):
            assert read_deal(write({**cards, name: yes})) == HOUSE_DEAL
        for no in (False, 0, "no", None):
            assert read_deal(write({**cards, name: no})) == DEAL
