import pytest

from spider.deal_ids import DealId
from spider.play.links import make_fragment
from spider.play.settings import Theme
from tests.play.devices import BANK, WINS, Device
from tests.positions import build
from tests.ui.tab import Tab, text_of
from ui.kit.markup import el, to_html
from ui.kit.sounds import Sound
from ui.state.intents import Do


@pytest.fixture
def under_way():
    tab = Tab()
    tab.press("Deal")
    return tab


def test_players_start_on_different_deals_of_one_suit():
    deals = {Tab(device=Device(seed=seed)).game.deal_id for seed in range(12)}
    assert len(deals) > 1
    assert deals <= set(BANK.free(1))


def test_a_new_game_is_free_until_the_game_is_under_way():
    tab = Tab()
    first = tab.game.deal_id
    tab.keys("n")
    assert (tab.screen, tab.has("Take it back")) == (None, False)
    assert tab.host.fragment == f"#deal={tab.game.deal_id}" != f"#deal={first}"


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.keys("n"),
        lambda tab: tab.press("More", "New game", "Start"),
        lambda tab: (tab.follow("#deal=1s-77"), tab.press("Make it count")),
    ],
)
def test_leaving_a_game_under_way_asks_first(under_way, leave):
    game = under_way.game
    leave(under_way)
    under_way.press("Keep playing" if under_way.game.tag == game.tag else "Resume it")
    assert (under_way.game.tag, under_way.line) == (game.tag, "D")
    assert under_way.host.fragment == f"#deal={game.deal_id}"


def test_the_sheet_opens_on_the_last_choice_and_another_suit_count_asks_nothing(under_way):
    under_way.send(Do.SHOW_NEW_GAME)
    under_way.press("Four suits")
    under_way.switch("Deal onto empty columns")
    under_way.press("Start")
    assert (under_way.game.suits, under_way.screen) == (4, None)
    assert under_way.host.fragment == f"#deal={under_way.game.deal_id}&deal_on_empty=1"
    assert "house rule" in text_of(under_way.page.top)
    tab = Tab(device=under_way.device, fragment=under_way.host.fragment)
    assert tab.game.tag == under_way.game.tag
    tab.send(Do.SHOW_NEW_GAME)
    tab.press("Two suits", "Start")
    assert (tab.game.suits, tab.game.deal_on_empty, len(tab.session.games_under_way)) == (
        2,
        True,
        1,
    )


def test_a_choice_on_the_sheet_is_forgotten_if_no_game_is_started(under_way):
    under_way.press("More", "New game", "Four suits", "Close")
    assert under_way.session.settings.suits == 1


def test_the_house_rule_of_a_link_lets_the_stock_deal_onto_an_empty_column():
    tab = Tab(fragment=make_fragment(build("-", stock=1)) + "&deal_on_empty=1")
    tab.press("Deal", "More", "End game", "End game", "Replay as practice", "Deal")
    assert tab.line == "D"


def test_the_house_rule_goes_with_a_replay_into_practice():
    deal = DealId(1, 1)
    tab = Tab(fragment=make_fragment(deal, WINS[deal][:5], deal_on_empty=True))
    assert "&deal_on_empty=1" in tab.host.fragment
    tab.press("Try from here")
    assert (tab.game.deal_id, tab.game.deal_on_empty) == (deal, True)


def test_the_loss_can_be_taken_back_for_six_seconds(under_way):
    game = under_way.game
    under_way.press("More", "New game", "Start", "New game")
    under_way.wait(5.9)
    under_way.press("Take it back")
    assert (under_way.game.tag, under_way.line, under_way.game.outcome) == (game.tag, "D", None)
    under_way.press("More", "New game", "Start", "New game")
    under_way.wait(6.1)
    assert not under_way.has("Take it back")


def test_end_game_asks_and_is_final(under_way):
    under_way.press("More", "End game", "End game")
    assert under_way.page.state == "lost"
    under_way.keys("Escape", "u")
    assert (under_way.line, "over" in under_way.status) == ("D", True)


def test_a_bad_link_says_why_and_leaves_the_game(under_way):
    under_way.follow("#deal=3s-1")
    assert "1, 2 or 4 suits" in under_way.status
    assert under_way.line == "D"


def test_a_deal_outside_the_bank_is_marked_until_the_solver_has_won_it():
    tab = Tab(DealId(1, 987_654))
    assert "not yet proved" in text_of(tab.page.top)
    tab.work(until=lambda: tab.session.proved)
    assert "not yet proved" not in text_of(tab.page.top)


def test_when_the_bank_is_used_up_new_game_waits_for_a_fresh_proof():
    tab, met = Tab(), set()
    while "Finding a game" not in tab.status:
        met.add(tab.game.deal_id)
        tab.keys("n")
    assert met == set(BANK.free(1))
    tab.work(until=lambda: tab.game.deal_id not in met)
    assert tab.game.deal_id not in met
    assert tab.session.proved


@pytest.mark.parametrize(
    ("table", "words", "faults"),
    [(build("-", stock=1), "Fill the empty column", {(1, 0)}), (build(), "No deals left", set())],
)
def test_the_stock_never_does_nothing_in_silence(table, words, faults):
    tab = Tab(table)
    tab.press("Deal")
    assert words in tab.status
    assert (tab.marks("fault"), tab.scene.stage.stock_look) == (faults, "fault")


def test_an_update_is_offered_between_games_only(under_way):
    under_way.send(Do.OFFER_UPDATE)
    under_way.draw()
    assert not under_way.has("Update")
    under_way.press("More", "End game", "End game", "Close", "Update")
    assert under_way.host.updated


def test_sound_and_vibration_are_off_at_first_and_settings_are_remembered(under_way):
    assert under_way.host.sounds == under_way.host.vibrations == []
    under_way.press("More", "Settings", "High contrast")
    under_way.session.change_settings(sound=True, vibration=True)
    tab = Tab(device=under_way.device)
    tab.press("Deal")
    assert tab.host.sounds == tab.host.vibrations == [Sound.DEAL]
    assert tab.page.looks == {"theme": Theme.CONTRAST, "felt": "green"}


def test_text_never_becomes_markup():
    html = to_html(el("p", "<b>", title='"><b>'))
    assert html == '<p title="&quot;&gt;&lt;b&gt;">&lt;b&gt;</p>'


def test_a_newcomer_alone_is_shown_a_card_to_tap_and_pays_no_hint_for_it():
    tab = Tab(DealId(1, 1))
    ((column, _),) = tab.marks("invite")
    tab.tap(column)
    assert (tab.game.moves, tab.game.hints, tab.marks("invite")) == (1, 0, set())
    tab.press("More", "New game", "Start", "New game")
    assert Tab(device=tab.device).marks("invite") == set()
