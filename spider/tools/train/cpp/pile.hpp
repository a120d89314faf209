// The twin of spider/fair/planner/pile.py.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "shared.hpp"  // written by twin.py, from the Python player's own declarations

using std::max, std::min;
using Set = uint64_t;
constexpr int COLUMNS = 10, KING = 13, RANK = 15;
enum Footing { SEAM, BREAK, HIDDEN, FLOOR };

// A hash table that is emptied in no time.
template <class Value>
class Memo {
    struct Slot { uint64_t key; uint32_t age; Value value; };
    std::vector<Slot> slots;
    uint32_t age = 0;
    size_t mask = 0, used = 0;

    Slot& find(uint64_t key) {
        size_t at = key * 0x9E3779B97F4A7C15 >> 40 & mask;
        while (slots[at].age == age && slots[at].key != key) at = (at + 1) & mask;
        return slots[at];
    }
    void resize(size_t size) {
        slots.resize(max(slots.size(), size));
        mask = size - 1;
        age++;
    }

public:
    size_t size() const { return used; }
    void clear() { resize(1024), used = 0; }
    Value& at(uint64_t key, Value otherwise) {
        if (2 * used > mask) {
            std::vector<Slot> kept;
            for (size_t i = 0; i <= mask; i++)
                if (slots[i].age == age) kept.push_back(slots[i]);
            resize(4 * (mask + 1));
            for (Slot& slot : kept) find(slot.key) = {slot.key, age, slot.value};
        }
        Slot& slot = find(key);
        if (slot.age != age) slot = {key, age, otherwise}, used++;
        return slot.value;
    }
};

struct Pile {
    Pile *under, *rest;
    int64_t key;
    int cost, outline;
    int8_t head, length, top, footing, down, size, breaks, stack_runs, wanted;
    bool turning;
};
using Piles = std::array<Pile*, COLUMNS>;

inline int64_t mix(uint64_t key, int run) {
    uint64_t mixed = (key * 1024 + run + 1) * 0x9E3779B97F4A7C15;
    return (mixed ^ mixed >> 29) * 0x9E3779B97F4A7C15 >> 24;
}

inline int floor_divide(int number, int by) { return (number - (number < 0) * (by - 1)) / by; }

// Makes each pile of a search once.
class Yard {
    std::vector<Pile> piles;
    Memo<Pile*> known;
    Prices prices;

    int price(const Pile& pile) const {
        const Pile& under = *pile.under;
        int rank = pile.head & RANK, length = pile.length;
        bool pure = !under.down && !under.breaks;
        int cost = prices.per_card * length - floor_divide(prices.squared * length * length, 8);
        if (rank == KING) cost += pile.footing == FLOOR ? prices.king_on_floor : prices.king_on_card;
        if (pile.footing == FLOOR) return cost + prices.on_floor;
        if (pile.footing == SEAM) return cost + prices.on_seam + pure * prices.seam_in_pure;
        if (pile.footing == HIDDEN)
            return cost + prices.on_hidden + floor_divide(prices.per_hidden * min<int>(under.down, 5), 4);
        cost += rank < (under.top & RANK) ? prices.on_higher : prices.on_lower;
        cost += floor_divide(prices.per_rank * (rank - 7), 4);
        return cost + pure * prices.first_break + (under.down > 0) * prices.break_over_hidden;
    }

    static Pile* settled(Pile* pile) {
        while (pile->length == KING) pile = pile->under;
        return pile;
    }

public:
    void clear(const Prices& new_prices) {
        prices = new_prices;
        piles.clear();
        piles.reserve(1 << 22);  // so that no pile ever moves
        known.clear();
    }

    Pile* base(int down) {
        Pile*& slot = known.at(down, nullptr);
        if (!slot) {
            slot = &piles.emplace_back();
            slot->key = mix(down, 0), slot->outline = -1;
            slot->down = slot->size = down, slot->turning = down > 0;
        }
        return slot;
    }

    // The pile with a run on it, even a finished one.
    Pile* stacked(Pile* under, int head, int length) {
        if (under->top == head + 1) head = under->head, length += under->length, under = under->under;
        Pile*& slot = known.at((under - piles.data() + 1) << 10 | head << 4 | length, nullptr);
        if (slot) return slot;
        Pile& pile = *(slot = &piles.emplace_back());
        int rank = head & RANK;
        pile.under = under, pile.rest = settled(under), pile.outline = -1;
        pile.head = head, pile.length = length, pile.top = head - length + 1;
        pile.down = under->down, pile.size = under->size + length;
        pile.footing = !under->size ? FLOOR : under->turning ? HIDDEN
                     : (under->top & RANK) == rank + 1 ? SEAM : BREAK;
        pile.breaks = under->breaks + (pile.footing == BREAK);
        pile.stack_runs = pile.footing == SEAM ? under->stack_runs + 1 : 1;
        pile.wanted = pile.footing == SEAM ? under->wanted : rank + 1;
        pile.key = mix(under->key, head << 4 | length);
        pile.cost = under->cost + price(pile);
        return slot;
    }

    Pile* carrying(Pile* under, int head, int length) { return settled(stacked(under, head, length)); }

    Pile* without(Pile* pile, int count) {
        return count == pile->length ? pile->rest : stacked(pile->under, pile->head, pile->length - count);
    }
};
