// Columns and their prices, as in spider/solver/beam/columns.py and tariff.py.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "shared.hpp"

// A run is `suit << 8 | high << 4 | low`. A value is a price above a key, and has no shape.
constexpr int PRICE_SHIFT = 42;
constexpr int64_t KEY = (int64_t(1) << PRICE_SHIFT) - 1, PRICE = KEY + 1;

inline bool is_whole(int run) { return (run & 255) == (KING << 4 | 1); }

struct Column {
    uint64_t parents;
    int64_t value;
    uint32_t below, copy;  // `copy` is this column at the latest prices, if it has been made
    int16_t price;
    uint16_t run;
    uint8_t cards, breaks, runs;

    int suit() const { return run >> 8 & 3; }
    int high() const { return run >> 4 & 15; }
    int low() const { return run & 15; }
};
using Tops = std::array<uint32_t, COLUMNS>;

// What a price depends on, beyond the column. The terms are listed by calling `term(index)`.
struct Outlook {
    int tables[2];
    const uint16_t* coming;  // null in the last stage
    uint8_t parent_wait[64], child_wait[64];

    static int footing(const Column& below, int run) {
        int high = run >> 4 & 15, low = below.low();
        bool seam = (low == high + 1) & !(run & ON_HIDDEN);
        return !low ? GROUND : seam ? OTHER_SUIT : low > high ? HIGHER : LOWER;
    }
    static int buries(const Column& column, int run) {
        uint64_t fits = column.parents >> ((run >> 4 & 15) + 1) & EVERY_SUIT;
        return (fits != 0) + (fits >> (run >> 4 & 48) & 1);
    }

    template <class Term> void run_terms(const Column& below, int run, Term term) const {
        int row = footing(below, run) * RUN_ROW, high = run >> 4 & 15, low = run & 15;
        int breaks = below.breaks, own = below.parents >> (run >> 4 & 48) & 0xFFFF;
        term(row + HEAD + high);
        term(row + BREAKS + 2 * std::min(breaks, 7) + (high == KING));
        term(row + LENGTH + high - low);
        term(row + BURIED + 4 * buries(below, run) + 2 * (own >> (high + 2) != 0) +
             ((own & ((1 << low) - 1)) != 0));
        term(row + PARENT + 4 * parent_wait[run >> 4 & 63] + std::min(breaks, 3));
        term(row + COVERED_CHILD + child_wait[16 * below.suit() + below.low()]);
        term(row + COVERED_PARENT + parent_wait[below.run >> 4 & 63]);
        term(row + COVERED_RANK + below.low());
        term(row + SEAMS + std::min(below.runs - breaks, 5));
    }

    template <class Term> void top_terms(const Column& column, int place, Term term) const {
        int row = RUN_ROWS * RUN_ROW;
        if (coming) {
            int card = coming[place], lands = footing(column, card);
            bool joins = (lands == OTHER_SUIT) & (column.suit() == card >> 8);
            row += TOP_ROW * (joins ? OWN_SUIT : lands);
            term(row + DEALT_RANK + (card & 15));
            term(row + DEALT_PARENT + parent_wait[card >> 4]);
            term(row + DEALT_BURIED + buries(column, card));
        } else {
            row += TOP_ROW * NO_DEAL;
        }
        term(row + TOP_RANK + column.low());
        term(row + TOP_BREAKS + std::min<int>(column.breaks, 7));
        term(row + TOP_PARENT + parent_wait[column.run >> 4 & 63]);
        term(row + TOP_CHILD + child_wait[16 * column.suit() + column.low()]);
    }

    void expect(int run, int wait) {
        uint8_t &parent = parent_wait[(run >> 4 & 48) + (run & 15) - 1];
        uint8_t &child = child_wait[(run >> 4 & 63) + 1];
        parent = std::min<int>(parent, wait), child = std::min<int>(child, wait);
    }
};

// Every column of a pass, by number. Pricing one again is quicker here than looking it up.
class Maker {
public:
    Outlook outlook{};

    const Column& operator[](uint32_t column) const { return columns[column]; }
    uint32_t ground(int place) const { return grounds + place; }
    void clear() { columns.clear(); }

    void set_prices(const Outlook& latest, const int* tariff) {
        outlook = latest;
        const int *first = tariff + latest.tables[0] * TABLE_SIZE;
        const int *second = tariff + latest.tables[1] * TABLE_SIZE;
        for (int index = 0; index < TABLE_SIZE; index++) table[index] = first[index] + second[index];
        grounds = columns.size();
        for (int place = 0; place < COLUMNS; place++) {
            Column bare{};
            bare.value = top_price(bare, place) * PRICE + scrambled(outlook.coming ? place + 1 : 0);
            columns.push_back(bare);
        }
    }

    // A column that is priced but not kept.
    [[gnu::always_inline]] Column stacked(uint32_t on, int run, int place) const {
        const Column& below = columns[on];
        int price = below.price;
        outlook.run_terms(below, run, [&](int index) { price += table[index]; });
        Column column;
        column.below = on, column.copy = 0, column.price = price, column.run = run;
        column.cards = below.cards + column.high() - column.low() + 1;
        column.breaks = below.breaks + (Outlook::footing(below, run) >= HIGHER);
        column.runs = below.runs + 1;
        column.parents = below.parents | uint64_t(1) << (16 * column.suit() + column.low());
        price += top_price(column, place);
        column.value = price * PRICE + scrambled((below.value & KEY) + run);
        return column;
    }
    uint32_t stack(uint32_t on, int run, int place) {
        columns.push_back(stacked(on, run, place));
        return columns.size() - 1;
    }

    // If the run continues the top one, make them one run on the column beneath.
    void join(uint32_t& on, int& run) const {
        const Column& top = columns[on];
        bool joins = (top.low() == (run >> 4 & 15) + 1) & (top.suit() == run >> 8);
        on = joins ? top.below : on;
        run = joins ? (top.run & ~15) | (run & 15) : run;
    }
    uint32_t without_whole_runs(uint32_t column) const {
        while (is_whole(columns[column].run)) column = columns[column].below;
        return column;
    }
    uint32_t put(uint32_t on, int run, int place) {
        join(on, run);
        return is_whole(run) ? without_whole_runs(on) : stack(on, run, place);
    }
    uint32_t copy(uint32_t column, int place) {
        if (!columns[column].cards) return ground(place);
        if (columns[column].copy < grounds) {
            uint32_t made = stack(copy(columns[column].below, place), columns[column].run, place);
            columns[column].copy = made;
        }
        return columns[column].copy;
    }

private:
    std::vector<Column> columns;
    uint32_t grounds = 0;
    int table[TABLE_SIZE];

    [[gnu::always_inline]] int top_price(const Column& column, int place) const {
        int price = 0;
        outlook.top_terms(column, place, [&](int index) { price += table[index]; });
        return price;
    }
    static int64_t scrambled(uint64_t number) {
        auto product = (unsigned __int128)(number + 1) * 0x9E3779B97F4A7C15;
        return uint64_t(product ^ product >> 47) & ((uint64_t(1) << 38) - 1);
    }
};
