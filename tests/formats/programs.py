"""Other programs' files, written from what is known of each format."""

import struct
from itertools import groupby, zip_longest

from spider.cards import whole_suit
from spider.deal_ids import DealId
from spider.partial import as_seen
from spider.position import walk
from tests.formats.samples import DEAL
from tests.positions import build, run_of

RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
SUIT_WORDS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
# Runs of both suits have left, a column is empty, and one deal is to come.
MIDGAME = build(
    "2H 9S | 8H 7H 6H", "-", run_of("S", 13, 9), "? | 3S", "QH", "? ? | 4H", "KH", "5S", "JH", "AS",
    stock=1, suits=2,
)  # fmt: skip


def sides(position):
    """Each column as (card, whether it is face down)."""
    return [
        [(card, row < column.down) for row, card in enumerate(cards)]
        for cards, column in zip(position.columns, position.table.columns, strict=True)
    ]


def windows_xml(position):
    piles = {f"Stack{n}": column for n, column in enumerate(sides(position), 1)}
    piles["Deck"] = [(card, True) for row in position.stock for card in row][::-1]
    runs = position.table.finished[::-1]
    piles["Complete"] = [(card, False) for suit in runs for card in whole_suit(suit)]

    def card_xml(card, down):
        number = 13 * "CDSH".index(card.suit) + (card.rank - 2) % 13
        face = str(not down).lower()
        return f"<Card><Name>Card</Name><Type>{number}</Type><FaceUp>{face}</FaceUp></Card>\n"

    stacks = (
        f"<CardStack><Name>{name}</Name>"
        + (f"<Cards>{''.join(card_xml(*each) for each in cards)}</Cards>" if cards else "<Cards />")
        + "</CardStack>"
        for name, cards in sorted(piles.items())
    )
    return f"<Root><CardTable><CardStacks>{''.join(stacks)}</CardStacks></CardTable></Root>"


def windows(xml, game="Spider Solitaire", picture=b"odd", tail=b"\0\n\0\0"):
    header = struct.pack("<4sIIQI16x", b"RGMH", 1, 8232, 0, len(picture)) + game.encode("utf-16-le")
    body = ("\ufeff" + xml).encode("utf-16-le") + tail
    return header.ljust(8232, b"\0") + picture + struct.pack("<I", len(body)) + body


def kpat(start, line=(), undone=0):
    """The first state lists every card, and each later one those whose place or side changed."""
    piles = {f"stack{n}": column for n, column in enumerate(sides(start))}
    for n, row in enumerate(start.stock, 5 - len(start.stock)):
        piles[f"redeals{n}"] = [(card, True) for card in reversed(row)]
    for n, suit in enumerate(start.table.finished):
        piles[f"legs{n}"] = [(card, False) for card in whole_suit(suit)]
    cards = [card for pile in piles.values() for card, _down in pile]
    down = dict(enumerate(side for pile in piles.values() for _card, side in pile))
    numbers = iter(down)
    ids = {name: [next(numbers) for _ in pile] for name, pile in piles.items()}

    def places():
        return {n: (name, row, down[n]) for name in sorted(ids) for row, n in enumerate(ids[name])}

    history = [{}, places()]
    for step in walk(start, line):
        if str(step.move) == "D":
            redeal = ids[min(name for name in ids if name.startswith("redeals") and ids[name])]
            for column in range(10):
                ids[f"stack{column}"].append(redeal.pop())
        else:
            source = ids[f"stack{step.move.source}"]
            ids[f"stack{step.move.target}"] += source[-step.move.count :]
            del source[-step.move.count :]
        for column, _suit in step.finished:
            leg = f"legs{sum(name.startswith('legs') for name in ids)}"
            ids[leg] = [ids[f"stack{column}"].pop() for _ in range(13)]
        for column, shown in enumerate(step.position.table.columns):
            down |= dict.fromkeys(ids[f"stack{column}"][shown.down :], False)
        history.append(places())

    def card_xml(n, turned):
        turn = f' turn="face-{"down" if turned[0] else "up"}"' if turned else ""
        rank, suit = RANK_WORDS.split()[cards[n].rank - 1], SUIT_WORDS[cards[n].suit]
        return f'<card id="{n:07}" suit="{suit}" rank="{rank}"{turn}/>'

    xml = '<?xml version="1.0" encoding="UTF-8"?>\n'
    xml += f'<kpat-game game-type="spider" game-type-options="{start.table.suits}">\n'
    for number in range(1, len(history)):
        before, after = history[number - 1 : number + 1]
        xml += '<state current="true">\n' if number == len(history) - 1 - undone else "<state>\n"
        changed = [n for n in after if before.get(n) != after[n]]
        for pile, (*group,) in groupby(changed, lambda n, after=after: after[n][0]):
            xml += f'<move pile="{pile}" position="{after[group[0]][1]}">\n'
            for n in group:
                same_side = n in before and before[n][2] == after[n][2]
                xml += card_xml(n, () if same_side else after[n][2:]) + "\n"
            xml += "</move>\n"
        xml += "</state>\n"
    return xml + "</kpat-game>\n"


def coolo(position):
    lines = [
        f"Play{n}: " + " ".join("|" * down + str(card or "XX") for card, down in column)
        for n, column in enumerate(sides(position))
    ]
    rows = [()] * (5 - len(position.stock)) + list(position.stock)
    lines += [f"Deal{n}: " + " ".join(str(c or "XX") for c in row) for n, row in enumerate(rows)]
    return "\n".join([*lines, "Off: " + " ".join(f"K{s}" for s in position.table.finished[::-1])])


def grid(table, gap="__", between=" "):
    columns = [
        ["##"] * column.down + [str(card)[::-1] for card in column.up] for column in table.columns
    ]
    rows = (between.join(row) for row in zip_longest(*columns, fillvalue=gap))
    return "\n".join([f"draw: {10 * table.deals_left}", *rows]) + "\n"


def flat_list(opening):
    across = [card for row in zip_longest(*opening.columns) for card in row if card]
    return [str(card) for card in (*across, *sum(opening.stock[::-1], ()))]


def headed_list(opening, width=10):
    cards = [card.replace("T", "10").lower() for card in flat_list(opening)]
    return "spider\n" + ",\n".join(",".join(cards[n : n + width]) for n in range(0, 104, width))


CLUBS = DealId(1, 1, "pysol").opening()
# Each text, and the deal that it holds.
IN_TEXT = {
    "KPat": (kpat(MIDGAME), MIDGAME.with_deal_on_empty()),
    "coolo": (coolo(MIDGAME), MIDGAME),
    "grid": (grid(CLUBS.table), as_seen(CLUBS.table)),
    "list": (headed_list(DEAL), DEAL),
}
