"""A game in another app: entering its table, being asked for cards, and correcting one."""

import pytest

from spider.deal_ids import DealId
from spider.fair.hints import ideas
from spider.formats import read_any_deal
from spider.partial import Spot
from spider.play.links import make_fragment
from spider.position import replay
from tests.browser.player import stored_line
from tests.other_app import OtherApp
from tests.play.test_following import TABLE, without
from tests.ui.tab import Tab, nodes, text_of
from ui.state.raw_input import Sweep

OPENING = DealId(2, 42).opening()


def picks(tab):
    found = nodes(tab.page.dialog if tab.screen else tab.page.bottom)
    return {n.attributes["data-pick"]: n.on_click for n in found if "data-pick" in n.attributes}


def pick(tab, *cards):
    for card in cards:
        picks(tab)[str(card)]()
        tab.draw()


def question(tab):
    strips = (n for n in nodes(tab.page.bottom) if "asking" in n.attributes.get("class", ""))
    return next((strip.attributes["aria-label"] for strip in strips), None)


def choose(tab, legend, label):
    group = next(
        n for n in nodes(tab.page.dialog) if n.tag == "fieldset" and text_of(n).startswith(legend)
    )
    next(n for n in nodes(group) if n.on_click and text_of(n) == str(label)).on_click()
    tab.draw()


def entering(*choices, device=None):
    tab = Tab(device=device)
    tab.press("More", "Stuck in another app")
    for choice in (("Suits", "Two suits"), *choices):
        choose(tab, *choice)
    tab.press("Enter the cards")
    return tab


def followed():
    tab = Tab(fragment=make_fragment(TABLE))
    for move, card in (("2-1", "3H"), ("4-1", "4H"), ("1-3x3", "9S"), ("2-4", "JS")):
        tab.play(move)
        pick(tab, card)
    return tab


def tops(position):
    return [column.up[-1] for column in position.table.columns]


def test_an_opening_takes_a_tap_for_each_card_and_survives_a_reload():
    tab = entering()
    pick(tab, *tops(OPENING)[:4])
    tab = Tab(device=tab.device, reloaded=tab)
    assert tab.screen.title() == "Column 5"
    tab.press("Follow this game")
    assert "Column 5 needs a face-up card." in text_of(tab.page.dialog)
    pick(tab, *tops(OPENING)[4:])
    tab.press("Follow this game")
    assert tab.screen is None and tab.table == OPENING.table and tab.game.unknown == 94
    assert tab.host.fragment == OtherApp(OPENING).link
    tab.press("More", "Stuck in another app")
    assert not tab.has("Clear the table")


def test_a_table_in_mid_game_is_entered_by_keys():
    deal = DealId(2, 1)
    line = stored_line(deal)
    tables = (replay(deal.opening(), line[:moves]).table for moves in range(len(line)))
    table = next(each for each in tables if len(each.finished) == 1)
    suit = {"S": "spades", "H": "hearts"}[table.finished]
    tab = entering(
        ("How far", "Under way"), ("Deals left", table.deals_left), (f"Finished runs: {suit}", 1)
    )
    for at, column in enumerate(table.columns):
        tab.keys(*["ArrowDown"] * 5, *["ArrowUp"] * column.down)
        tab.keys(*" ".join(map(str, column.up)).lower().replace("t", "10"))
        if at < 9 and not tab.has("Follow this game"):
            tab.press("Next column" if column.up else "This column is empty")
    tab.press("Follow this game")
    assert tab.table == table


def test_a_run_goes_in_at_once_and_any_card_of_it_can_be_changed():
    tab = entering(("How far", "Under way"))
    tab.send(Sweep(("9S", "QS"), ended=True))
    tab.keys(*"8h-6h")
    tab.press("jack of spades")
    pick(tab, "JH")
    tab.press("10 of spades")
    tab.keys("Backspace")
    said = "queen of spades, jack of hearts, 9 of spades, 8 of hearts, 7 of hearts, 6 of hearts"
    assert tab.has(f"Column 1: 5 cards face down, {said}")


def test_a_card_that_is_used_up_cannot_be_entered_and_a_wrong_count_is_named():
    tab = entering()
    pick(tab, *["7S"] * 4)
    assert "7S" not in picks(tab) and len(picks(tab)) == 25
    tab.keys(*"7s")
    assert "There is no 7♠ left." in text_of(tab.page.dialog)
    tab.keys(*"as2s3s4s5s6s", "ArrowDown")
    tab.press("Follow this game")
    assert "Cards: 53, but there should be 54." in text_of(tab.page.dialog)


def test_a_card_of_a_suit_that_the_game_lacks_is_called_that_wherever_it_comes_up():
    wrong_suit = "7♦ does not belong in this game of 2 suits."
    tab = entering(("Suits", "Four suits"))
    pick(tab, *tops(OPENING)[:2], "7D", *tops(OPENING)[3:])
    tab.press("Back")
    choose(tab, "Suits", "Two suits")
    tab.press("Enter the cards", "Follow this game")
    assert tab.screen.title() == "Column 3" and wrong_suit in text_of(tab.page.dialog)
    tab.keys("ArrowRight", "7", "d")
    assert wrong_suit in text_of(tab.page.dialog)
    tab.keys("ArrowLeft", *str(tops(OPENING)[2]))
    tab.press("Follow this game", "Deal")
    tab.keys("7", "d")
    assert tab.status == wrong_suit
    tab.press("More", "Correct a card", "Column 1:")
    tab.keys("7", "d")
    assert wrong_suit in text_of(tab.page.dialog)


def test_a_move_asks_for_its_card_and_nothing_else_moves_meanwhile():
    tab = Tab(fragment=make_fragment(TABLE))
    tab.play("2-1")
    assert question(tab) == "Which card turned over in column 2?"
    assert tab.scene.stage.table.columns[1] == (4, ()) and tab.marks("target") == {(2, 1)}
    tab.press("Deal")
    tab.tap(4)
    tab.keys("h")
    assert tab.status.startswith("First choose the card") and not tab.game.hints
    tab.keys("Escape")
    assert question(tab) is None and tab.scene.stage.table == TABLE.table
    tab.play("2-1")
    tab.keys(*"10H")
    assert tab.line == "2-1" and "Turned over the 10 of hearts" in tab.status
    tab.press("Undo", "Redo", "Undo")
    tab.play("2-1")
    assert question(tab) is None and tab.line == "2-1"


def test_a_deal_is_typed_in_a_row_with_a_slip_and_a_reload():
    tab = Tab(fragment=make_fragment(TABLE))
    tab.keys("d", *"7s 7s 7s 7s")
    assert tab.status.startswith("There is no 7♠ left.") and "7S" not in picks(tab)
    tab.keys("Backspace")
    tab = Tab(device=tab.device, reloaded=tab)
    assert question(tab) == "Which card is dealt to column 3?"
    tab.keys(*"2h3h4h5h6h7h8h9h")
    assert " ".join(map(str, tops(tab.game.position))) == "7S 7S 2H 3H 4H 5H 6H 7H 8H 9H"


def test_a_correction_says_how_many_moves_it_costs():
    tab = followed()
    tab.press("Correct a card", "Column 1:")
    pick(tab, "9H")
    assert tab.status == "Corrected. Every move still stands."
    tab.press("More", "Correct a card", "Column 3:", "7 of spades")
    pick(tab, "7H")
    assert tab.status.startswith("Corrected. The last 2 moves") and tab.line == "2-1 4-1"


def test_a_correction_to_a_card_that_is_used_up_asks_for_the_other_wrong_one():
    tab = Tab(fragment=make_fragment(TABLE))
    tab.keys("d", *"7s7s7s")
    tab.press("Correct a card", "Column 4:")
    pick(tab, "7S")
    assert "another 7♠ is wrong too" in text_of(tab.page.dialog)
    tab.press("Column 1:", "7 of spades")
    pick(tab, "5S")
    assert [str(tops(tab.game.position)[at]) for at in (0, 3)] == ["5S", "7S"]
    assert question(tab) == "Which card is dealt to column 4?"


def test_hint_is_as_it_would_be_with_every_card_known():
    known, unknown = Tab(OPENING), Tab(fragment=OtherApp(OPENING).link)
    for _ in ideas(OPENING.table):
        for tab in (known, unknown):
            tab.press("Hint")
        assert unknown.status == known.status


@pytest.mark.parametrize("live_coach", [False, True])
def test_the_coach_says_what_it_lacks_until_one_arrangement_fits(live_coach):
    deal = without(OPENING, OPENING.hidden[0][0]).with_cards({Spot(14, 0): None})
    tab = Tab(fragment=make_fragment(deal), live_coach=live_coach)
    for ask in (lambda: tab.keys("c"), lambda: tab.press("More", "Can I still win")):
        ask()
        assert tab.status == f"The coach needs every card, and {deal.unknown} are still unknown."
    assert not tab.game.coached and not tab.host.workers
    tab.press("Deal")
    pick(tab, OPENING.stock[0][0])
    assert tab.game.opening == OPENING and "the coach works" in tab.status
    tab.press("More", "Can I still win")
    tab.work()
    assert tab.game.coached and tab.has("Show the next move")


def test_no_way_forward_needs_no_hidden_card():
    columns = "\n".join(f"?? ?? ?? ?? | {rank}{suit}" for rank in "KJ975" for suit in "SH")
    stuck = read_any_deal(f"?? ?? {columns}\nfinished suits: SSHH")
    tab = Tab(fragment=make_fragment(stuck))
    tab.wait(1)
    tab.work()
    assert tab.page.state == "stuck"


def test_it_is_shared_as_a_link_with_its_moves_and_as_a_file():
    tab = followed()
    tab.press("More", "Share this table", "Share a link", "Save as a file")
    elsewhere = Tab(fragment=tab.host.shared[0].removeprefix(tab.host.address))
    assert (elsewhere.line, elsewhere.game.position) == (tab.line, tab.game.position)
    assert read_any_deal(tab.host.downloads[0][1]) == tab.game.position


def test_its_link_carries_on_from_the_move_when_every_card_is_known_too():
    deal = without(OPENING, OPENING.hidden[0][0]).with_cards({Spot(14, 0): None})
    tab = Tab(fragment=make_fragment(deal))
    tab.press("Deal")
    pick(tab, OPENING.stock[0][0])
    tab.press("More", "Share this table", "Share a link")
    elsewhere = Tab(fragment=tab.host.shared[0].removeprefix(tab.host.address))
    assert (tab.game.unknown, elsewhere.panel) == (0, None)
    assert elsewhere.game.position == tab.game.position


def test_a_game_that_ends_with_unknown_cards_offers_no_review():
    tab = followed()
    tab.press("More", "Your games")
    assert tab.has("Another app · Two suits")
    tab.press("End game", "End game", "Close")
    tab.keys("c")
    assert tab.status.startswith("The coach needs every card") and tab.panel is None
    tab.press("Result")
    assert not tab.has("Review")
    tab.press("Close", "More", "History", "Practice")
    assert not tab.has("Review") and not tab.has("Watch")
    tab.press("Replay as practice")
    assert tab.game.unknown == 90 and tab.table == TABLE.table
