// The rules, for whole games. A card is its rank plus 16 times its suit.
#pragma once
#include "pile.hpp"

struct Hop { uint8_t source, target, count; };  // a deal moves no cards

// Laid out as twin.py packs it.
struct Game {
    uint8_t cards[COLUMNS][104], size[COLUMNS], down[COLUMNS];
    uint8_t stock[10][COLUMNS], deals_left, deal_on_empty;  // the last deal first
    uint8_t suits[4];  // whether the pack has each

    int total(const uint8_t* counts) const {
        int sum = 0;
        for (int column = 0; column < COLUMNS; column++) sum += counts[column];
        return sum;
    }
    int face_down() const { return total(down); }
    bool won() const { return !deals_left && !total(size); }

    void play(Hop hop) {
        if (!hop.count) {
            deals_left--;
            for (int column = 0; column < COLUMNS; column++) {
                cards[column][size[column]++] = stock[deals_left][column];
                settle(column);
            }
            return;
        }
        size[hop.source] -= hop.count;
        std::copy_n(cards[hop.source] + size[hop.source], hop.count, cards[hop.target] + size[hop.target]);
        size[hop.target] += hop.count;
        settle(hop.source), settle(hop.target);
    }

    Piles piles(Yard& yard) const {
        Piles piles;
        for (int column = 0; column < COLUMNS; column++) {
            piles[column] = yard.base(down[column]);
            for (int at = down[column]; at < size[column]; at++)
                piles[column] = yard.stacked(piles[column], cards[column][at], 1);
        }
        return piles;
    }

private:
    bool ends_in_finished_run(int column) const {
        if (size[column] - down[column] < KING) return false;
        const uint8_t* top = cards[column] + size[column] - 1;
        for (int above = 1; above < KING; above++)
            if (top[-above] != *top + above) return false;
        return true;
    }
    void settle(int column) {
        while (ends_in_finished_run(column)) size[column] -= KING;
        if (down[column] && down[column] == size[column]) down[column]--;
    }
};
