"""Two games that look alike get the same fair help, and the same page."""

import pytest

from spider.play.settings import HintStyle
from spider.position import replay
from spider.requests import from_wire
from tests.play.devices import WINS
from tests.positions import with_unseen_cards_shuffled
from tests.ui.tab import Tab
from ui.kit.markup import to_html


def all_that_help_shows(position, style):
    tab, seen = Tab(position, hint_style=style, card_counter=True), []
    tab.wait(1)
    for _ in range(3):
        tab.press("Hint")
        tab.work()
        seen += map(to_html, (tab.page.top, tab.page.bottom, tab.overlay))
    orders = [from_wire(order) for worker in tab.host.workers for order in worker.orders]
    return seen, tab.scene.columns, orders


@pytest.mark.parametrize("style", HintStyle)
@pytest.mark.parametrize("moves", [0, 25])
def test_shuffling_the_unseen_cards_changes_nothing_on_the_page_or_in_the_worker(style, moves):
    deal = next(iter(WINS))
    position = replay(deal.opening(), WINS[deal][:moves])
    shuffled = with_unseen_cards_shuffled(position, 1)
    assert shuffled != position
    assert all_that_help_shows(shuffled, style) == all_that_help_shows(position, style)
