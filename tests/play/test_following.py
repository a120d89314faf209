"""A game with unknown cards: it is told them one by one, and never acts on a guess."""

import json
import random

import pytest

from spider.cards import parse_card
from spider.deal_ids import DealId
from spider.errors import BadInput, SpiderError
from spider.formats import read_any_deal
from spider.moves import DEAL, parse_line
from spider.partial import PartialPosition, Spot, as_seen, piles_of, tells_all_of
from spider.play.backup import read_backup, write_backup
from spider.play.draft import read_draft
from spider.play.following import answer, origins, question_in, retell, take_back_answer
from spider.play.importing import import_backup
from spider.play.links import FollowLink, Replay, make_fragment, parse_fragment
from spider.play.saves import GAME
from spider.play.session import Opened
from spider.position import Position, play, replay
from spider.rules import legal_moves
from tests.play.devices import WINS, Device, sample

# The 7♠ of column 1 is really the 7♥, as some of the tests find out.
TABLE = read_any_deal(
    "\n".join(f"{'?? ' * 4}| {cards}" for cards in ["7S", "6S", "8H", "5S", "KS", "KH"])
    + "\n"
    + "\n".join(f"{'?? ' * 5}| {cards}" for cards in ["AS", "AH", "QS", "2H"])
    + f"\nstock: {'?? ' * 10}" * 5
)


def without(truth, *cards):
    """The position, with every hidden copy of these cards unknown."""
    hidden, stock = (
        tuple(tuple(None if card in cards else card for card in pile) for pile in piles)
        for piles in (truth.hidden, truth.stock)
    )
    return PartialPosition(truth.table, hidden, stock)


def following(deal=TABLE, device=None):
    session = (device or Device()).tab()
    assert session.follow_along(deal) is Opened.NEW
    return session


def tell(session, cards):
    for card in cards.split():
        assert session.retell(lambda game, card=card: answer(game, parse_card(card)))


def played(device=None):
    session = following(device=device)
    for move, card in (("2-1", "3H"), ("4-1", "4H"), ("1-3x3", "9S"), ("2-4", "JS")):
        session.play(parse_line(move))
        tell(session, card)
    return session


def follow(session, truth, move):
    """Play a move, and answer from the true opening. Gives the number of questions."""
    session.play((move,))
    asked = 0
    while needed := question_in(session.game):
        tell(session, str(piles_of(truth)[needed.spot.pile][needed.spot.row]))
        asked += 1
    return asked


@pytest.mark.parametrize("deal", [DealId(1, 1), DealId(2, 1), DealId(4, 5)], ids=str)
def test_a_whole_game_is_the_same_as_with_every_card_known(deal):
    position = truth = deal.opening()
    session, asked = following(as_seen(truth.table)), 0
    for move in WINS[deal]:
        asked += follow(session, truth, move)
        position, game = play(position, move).position, session.game
        assert game.position.table == position.table
        assert tells_all_of(truth, game.opening)
        assert isinstance(game.position, Position) == (len(game.told.unseen) <= 1)
    assert game.outcome == "won" and game.opening == truth
    assert game.moves == len(WINS[deal]) and asked + game.told.unknown == 94


@pytest.mark.parametrize("seed", range(3))
def test_any_play_is_saved_whole_and_traces_each_card_to_its_place(seed):
    chance, truth = random.Random(seed), DealId(2, seed + 1).opening()
    session = following(as_seen(truth.table))
    for _ in range(60):
        moves = list(legal_moves(session.game.position.table))
        if moves and chance.random() < 0.8:
            session.play((chance.choice(moves),))
        else:
            chance.choice([session.undo, session.undo, session.redo, session.restart])()
        assert GAME.loads(GAME.dumps(session.game)) == session.game
        while needed := question_in(session.game):
            tell(session, str(piles_of(truth)[needed.spot.pile][needed.spot.row]))
        game, piles = session.game, piles_of(session.game.opening)
        traced = [[piles[pile][row] for pile, row in spots] for spots in origins(game.history)]
        assert traced == list(map(list, game.position.columns))


def test_a_move_waits_for_its_card_and_undo_keeps_what_was_learned():
    session = following()
    session.play(parse_line("2-1"))
    assert (session.game.moves, question_in(session.game).column) == (0, 1)
    session.undo()
    assert (session.game.pending, session.game.undos) == ((), 0)
    session.play(parse_line("2-1"))
    tell(session, "3H")
    for back in (session.undo, session.restart):
        back()
        assert session.game.position.table == TABLE.table
        session.play(parse_line("2-1"))
        assert session.game.position.table.columns[1].up == (parse_card("3H"),)


def test_a_deal_asks_for_its_ten_in_a_row_across_a_reload():
    device = Device()
    session = following(device=device)
    session.play((DEAL,))
    tell(session, "2S 3S 9H")
    session.retell(take_back_answer)
    session = device.tab()
    assert question_in(session.game).column == 2
    tell(session, "4S 5S 6S 7S 8S 9S TS JS")
    tops = [column.up[-1].rank for column in session.game.position.table.columns]
    assert tops == list(range(2, 12)) and session.game.moves == 1


def test_a_card_that_is_used_up_is_refused():
    session = following()
    session.play((DEAL,))
    tell(session, "7S 7S 7S")
    with pytest.raises(BadInput, match="too often: 7♠"):
        tell(session, "7S")


def test_a_correction_keeps_the_moves_that_are_still_legal():
    game = played().game
    whole = retell(game, {Spot(0, 3): parse_card("9H")})
    assert whole.line == game.line and whole.position.table.columns[0].up[0].suit == "H"
    cut = retell(game, {Spot(0, 4): parse_card("7H")})
    assert cut.history.whole_line == parse_line("2-1 4-1")
    assert cut.unknown == game.unknown == 90


def test_a_card_from_long_ago_is_corrected_with_no_move_lost():
    deal = DealId(2, 1)
    truth, line = deal.opening(), WINS[deal][:15]
    untouched = next(
        at for at in range(10) if all(move == DEAL or move.source != at for move in line)
    )
    spot, card = Spot(untouched, len(truth.hidden[untouched])), truth.columns[untouched][-1]
    wrong = card._replace(suit="SH".replace(card.suit, ""))
    session = following(as_seen(truth.table).with_cards({spot: wrong}))
    for move in line:
        follow(session, truth, move)
    game = retell(session.game, {spot: card})
    assert game.line == line and game.position.table == replay(truth, line).table


def test_the_stored_sample_opens_with_its_question_and_its_draft():
    session = Device(sample("local-storage-v2-followed")).tab()
    assert session.game.line == played().game.line and question_in(session.game).column == 2
    assert read_draft(session).table.columns[0] == (2, (parse_card("KS"), parse_card("QS")))
    assert not session.notices


@pytest.mark.parametrize("pending", ["2-4", "9-9", "D x"])
def test_a_stored_game_must_really_be_waiting_for_a_card(pending):
    with pytest.raises(SpiderError):
        GAME.unwrap(json.loads(GAME.dumps(played().game.undo())) | {"pending": pending})


def test_a_correction_reaches_the_moves_behind_a_restart():
    game = retell(played().game.restart(), {Spot(0, 4): parse_card("7H")})
    assert GAME.loads(GAME.dumps(game)).undo().line == parse_line("2-1 4-1")


def test_cards_that_were_only_inferred_are_unknown_again_after_a_correction():
    truth = DealId(2, 42).opening()
    card = truth.hidden[0][0]
    game = following(without(truth, card)).game
    assert game.opening == truth and not game.unknown
    assert retell(game, {Spot(0, 5): card}).unknown == game.told.unknown > 1


def test_it_waits_among_the_games_before_its_first_move_and_an_old_link_resumes_it():
    session = following()
    tag = session.game.tag
    session.open_practice(DealId(1, 5))
    assert [game.tag for game in session.games_under_way] == [tag]
    assert session.follow_along(TABLE) is Opened.RESUMED
    session.play(parse_line("2-1"))
    tell(session, "3H")
    session.open_practice(DealId(1, 5))
    assert session.follow_along(TABLE) is Opened.RESUMED and session.game.moves == 1


def test_a_link_carries_the_moves_as_far_as_their_cards_are_known():
    game = played().game
    link = parse_fragment(make_fragment(game.opening, game.line))
    assert link == FollowLink(game.opening, Replay(game.line))
    assert parse_fragment(make_fragment(TABLE, game.line)).replay == Replay((), cut=True)


def test_a_backup_carries_the_game_on_with_what_it_has_learned():
    here, there = played(), Device().tab()
    import_backup(there, read_backup(write_backup(here).encode()))
    here.play((DEAL,))
    tell(here, "2S 3S 4S 5S 6S 7S 8S 9S TS JS")
    backup = read_backup(write_backup(here).encode())
    import_backup(there, backup)
    assert there.games_under_way == [here.game]
    assert import_backup(there, backup).empty


def test_a_game_that_is_ended_goes_into_history_with_its_unknown_cards():
    session = played()
    session.end_game()
    past = next(session.archive.games()).game()
    assert (past.opening, past.line) == (session.game.opening, session.game.line)
