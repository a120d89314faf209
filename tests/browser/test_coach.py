"""Losing on purpose and being coached to a win, offline; and replay links."""

import re

from playwright.sync_api import expect

from spider.moves import DEAL, Shift, parse_line
from spider.play.links import make_fragment
from spider.position import play, replay
from tests.browser.player import BANK, PHONE, stored_line
from tests.coach.samples import BLUNDER, FORK, HASTE, HASTY_DEAL

_MOVE = re.compile(r"^(\S+?)[♠♥♦♣] .*?column (\d+) to (\d+)\.")


def offline(visit, host, start, **options):
    """A second visit, with the server gone."""
    player = visit(start, url=host.url, service_workers="allow", **options)
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.stop()
    player.reload()
    return player


def follow_the_coach(player, position):
    """Play each move that the coach names, until the game is won."""
    while not position.won:
        player.page.get_by_text("Show the next move").click()
        expect(player.status).to_contain_text(re.compile("The win takes|That wins"))
        move = DEAL
        if named := _MOVE.match(player.status.text_content()):
            source, target = int(named[2]) - 1, int(named[3]) - 1
            cards = position.table.columns[source].up[::-1]
            count = 1 + [card.label[:-1] for card in cards].index(named[1])
            move = Shift(source, target, count)
        player.move(move)
        position = play(position, move).position
    player.wait_for("won")


def test_a_lost_game_is_taken_back_and_won_on_the_coachs_moves_offline(visit, host):
    player = offline(visit, host, HASTY_DEAL)
    strip = player.page.get_by_role("region", name="Coach")
    player.play(HASTE)
    player.press("More", "Can I still win?")
    expect(strip).to_contain_text("No, this position is lost.")
    player.press("Back to winnable")
    expect(strip).to_contain_text("Yes, you can still win.")
    position = replay(HASTY_DEAL.opening(), parse_line(HASTE)[:-1])
    player.shows(position)
    assert player.figure("undos") == 1

    player.press("Watch the solution", "To the end")
    expect(player.page.locator("#board [data-card]")).to_have_count(0)
    player.press("Close", "More", "Records")
    expect(player.dialog).to_contain_text(re.compile(r"Played\s*0"))
    player.keys("Escape")
    player.shows(position)
    assert (player.state, player.figure("moves")) == ("playing", 5)

    follow_the_coach(player, position)
    expect(player.dialog).to_contain_text(re.compile(r"Hints\s*[1-9]"))
    player.press("Records")
    expect(player.dialog).to_contain_text(re.compile(r"Played\s*1"))
    expect(player.dialog).not_to_contain_text(re.compile(r"Best (time|score)\s*\d"))


def test_a_lost_game_is_reviewed_and_won_from_its_turning_point_offline(visit, host):
    player = offline(visit, host, FORK, **PHONE)
    player.play(BLUNDER)
    player.wait_for("stuck")
    player.press("End game", "End game", "Review")
    expect(player.button("Try it again")).to_be_visible()
    player.press("The whole game", "Point of no return")
    expect(player.page.get_by_role("heading", name="Move 1 lost the game")).to_be_visible()
    expect(player.button("Try from here")).to_be_visible()
    expect(player.page.get_by_text("This could be seen").last).to_be_visible()
    expect(player.page.locator("#board .arrow")).to_have_count(2)
    player.shows(FORK)

    slider = player.page.get_by_role("slider")
    box = slider.bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] - 8, box["y"] + box["height"] / 2)
    expect(slider).to_have_attribute("aria-valuetext", "Move 1 of 1, lost")
    player.keys("ArrowLeft")
    expect(slider).to_have_attribute("aria-valuetext", "Move 0 of 1, winnable")

    player.press("Try from here", "More", "Can I still win?")
    follow_the_coach(player, FORK)
    expect(player.dialog).to_contain_text("Practice")


def test_a_replay_link_leaves_the_game_alone_and_a_cut_one_says_so(visit):
    deal = BANK.free(2)[0]
    line = stored_line(deal)
    link = make_fragment(deal, line)
    player = visit(HASTY_DEAL)
    context = player.page.context
    player.play("D")
    player.page.close()

    player = visit(link, context=context)
    player.shows(deal.opening())
    player.press("Play")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    player.press("Pause", "To the end")
    player.shows(replay(deal.opening(), line))

    player.follow(link[:100])
    expect(player.status).to_contain_text("This link was cut short")
    player.keys("End")
    moves = int(player.page.get_by_role("slider").input_value())
    assert 5 < moves < len(line)
    player.shows(replay(deal.opening(), line[:moves]))

    player.keys("Escape")
    player.shows(replay(HASTY_DEAL.opening(), [DEAL]))
    assert (player.state, player.figure("moves"), player.deal) == ("playing", 1, HASTY_DEAL)
