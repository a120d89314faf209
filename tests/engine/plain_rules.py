"""The rules once more, on lists of cards and as plainly as they can be put, to check the engine."""

from spider.moves import DEAL, Shift


class PlainGame:
    def __init__(self, position):
        self.down = [list(cards) for cards in position.hidden]
        self.up = [list(column.up) for column in position.table.columns]
        self.stock = [list(row) for row in position.stock]
        self.deal_on_empty = position.table.deal_on_empty

    def allows(self, move):
        if move == DEAL:
            too_few_to_fill = sum(map(len, self.down + self.up)) < 10
            return bool(self.stock) and (all(self.up) or too_few_to_fill or self.deal_on_empty)
        cards, under = self.up[move.source][-move.count :], self.up[move.target]
        if move.source == move.target or len(cards) != move.count or not is_run(cards):
            return False
        return not under or under[-1].rank == cards[0].rank + 1

    def play(self, move):
        if move == DEAL:
            for cards, card in zip(self.up, self.stock.pop(0), strict=True):
                cards.append(card)
        else:
            self.up[move.target] += self.up[move.source][-move.count :]
            del self.up[move.source][-move.count :]
        for down, up in zip(self.down, self.up, strict=True):
            while len(up) >= 13 and is_run(up[-13:]):
                del up[-13:]
            if down and not up:
                up.append(down.pop())


def is_run(cards):
    first = cards[0]
    return all(card == (first.rank - place, first.suit) for place, card in enumerate(cards))


EVERY_MOVE = [
    *(
        Shift(source, to, count)
        for source in range(10)
        for count in range(1, 15)
        for to in range(10)
    ),
    DEAL,
]
