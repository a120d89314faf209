// One pass, move for move as in spider/solver/beam/lockstep.py and mover.py.
#pragma once
#include <climits>
#include <functional>
#include <map>

#include "choosing.hpp"

// Laid out as twin.py packs it. Each card is a run of one, and a column ends in a zero.
struct Start {
    uint16_t columns[COLUMNS][105], stock[10][COLUMNS];
    uint16_t deals, deal_on_empty;
};

struct Node {
    int64_t value;
    Tops tops;
    uint32_t shape, trail, moves;
};
using Nodes = std::vector<Node>;

class Lockstep {
public:
    struct Step { uint32_t earlier; Hop hop; };
    std::vector<Step> trails;  // the first stands for no moves
    Maker maker;
    std::function<void(const Nodes&)> watch;  // sees each beam

    // The trail of the win, or -1.
    int64_t search(const Start& from, const int* prices, int breadth, int to_beat) {
        start = &from, tariff = prices, width = breadth;
        trails.assign(1, {});
        Arrivals arrivals{{0, {opening()}}};
        for (deals = 0; deals <= start->deals && !arrivals.empty(); deals++)
            arrivals = stage(std::move(arrivals), to_beat);
        return arrivals.empty() ? -1 : int64_t(arrivals.begin()->second[0].trail);
    }

private:
    using Arrivals = std::map<int, Nodes>;
    const Start* start;
    const int* tariff;
    int width, deals;  // `deals` have been made
    Chooser chooser;
    Nodes beam, next;
    std::vector<Child> children;

    int deals_left() const { return start->deals - deals; }

    Node opening() {
        maker.clear();
        maker.set_prices(Outlook{}, tariff);
        Node node{};
        for (int place = 0; place < COLUMNS; place++) {
            uint32_t& top = node.tops[place] = maker.ground(place);
            for (const uint16_t* card = start->columns[place]; *card; card++) {
                int run = *card;
                maker.join(top, run);
                top = maker.stack(top, run, place);
            }
        }
        return node;
    }

    Arrivals stage(Arrivals arrivals, int to_beat) {
        Arrivals onward;
        beam.clear(), chooser.seen.clear(32 * width);
        int first = arrivals.begin()->first, best_pace = INT_MAX;
        for (int moves = first; moves < to_beat - deals_left(); moves++) {
            if (beam.empty() && arrivals.empty()) break;
            Nodes arriving = std::move(arrivals[moves]);
            arrivals.erase(moves);
            if ((moves - first) % REPRICE_EVERY == 0 && beam.size() + arriving.size()) reprice(arriving);
            advance(arriving);
            if (watch) watch(beam);
            if (!deals_left()) {
                for (const Node& node : beam)
                    if (!node.shape && !runs(node)) return {{moves, {node}}};
            } else if (!beam.empty()) {
                int pace = moves + 2 * runs(beam[0]);
                best_pace = std::min(pace, best_pace);
                if (pace > best_pace + PATIENCE) break;
                send_on(onward);
            }
        }
        return onward;
    }

    void reprice(const Nodes& arriving) {
        const Node& leader = beam.empty() ? arriving[0] : beam[0];
        bool dealing = beam.empty() && deals;
        int band = std::min((runs(leader) + dealing * COLUMNS) / RUNS_A_BAND, BANDS - 1);
        Outlook outlook{{std::min(deals_left(), MOST_DEALS), MOST_DEALS + 1 + band}};
        outlook.coming = deals_left() ? start->stock[deals] : nullptr;
        std::fill_n(outlook.parent_wait, 64, NEVER), std::fill_n(outlook.child_wait, 64, NEVER);
        for (int deal = deals - dealing; deal < start->deals; deal++)
            for (int card : start->stock[deal])
                outlook.expect(card, deal < deals ? 0 : deal == deals ? NEXT_DEAL : LATER_DEAL);
        for (uint32_t column : leader.tops)
            for (int covers = dealing; maker[column].cards; column = maker[column].below, covers++)
                outlook.expect(maker[column].run, std::min(covers, 3) + (covers > 4));
        maker.set_prices(outlook, tariff);
        for (Node& node : beam) copy(node, nullptr);
    }

    // Bring a position to the latest prices, with a card dealt on each column if there are any.
    void copy(Node& node, const uint16_t* dealt) {
        node.value = node.shape = 0;
        for (int place = 0; place < COLUMNS; place++) {
            uint32_t& top = node.tops[place] = maker.copy(node.tops[place], place);
            if (dealt) top = maker.put(top, dealt[place], place);
            node.value += maker[top].value, node.shape += maker[top].breaks * SHAPE_UNITS[place];
        }
    }

    void advance(Nodes& arriving) {
        children.clear(), next.clear();
        for (uint32_t parent = 0; parent < beam.size(); parent++) expand(beam[parent], parent);
        for (uint32_t index = 0; index < arriving.size(); index++) {
            copy(arriving[index], deals ? start->stock[deals - 1] : nullptr);
            children.push_back({arriving[index].value, arriving[index].shape, index, {}});
        }
        chooser.choose(children, width, [&](const Child& child) {
            next.push_back(child.hop.cards ? beam[child.parent] : arriving[child.parent]);
            if (child.hop.cards || deals) become(next.back(), child);
        });
        std::swap(beam, next);
    }

    void send_on(Arrivals& onward) {
        int room = width * DEALT_ON / 100 + 1, fills = width * GAPS_FILLED / 100 + 1;
        for (Node node : beam) {
            int gap = gap_to_fill(node);
            if (gap >= 0 && fills <= 0) continue;
            for (; gap >= 0; gap = gap_to_fill(node), fills--) {
                children.clear();
                for (int source = 0; source < COLUMNS; source++) {
                    const Column& top = maker[node.tops[source]];
                    if (top.cards && maker[uncovered(top)].cards) note_run(node, 0, source, gap);
                    for (int rank = top.high(); rank > top.low(); rank--)
                        note_split(node, 0, source, rank, gap);
                }
                if (children.empty()) break;
                become(node, *std::min_element(children.rbegin(), children.rend()));
            }
            if (gap >= 0) continue;
            onward[node.moves + 1].push_back(node);
            if (!--room) break;
        }
    }

    void expand(const Node& node, uint32_t parent) {
        // Sets of places: by the rank on top, and then by the card.
        uint16_t takers[KING + 2] = {}, of_suit[4] = {};
        uint64_t on_top = 0;
        for (int place = 0; place < COLUMNS; place++) {
            const Column& top = maker[node.tops[place]];
            takers[top.low()] |= 1 << place, of_suit[top.suit()] |= 1 << place;
            on_top |= uint64_t(1) << (16 * top.suit() + top.low());
        }
        for (int source = 0; source < COLUMNS; source++) {
            const Column& top = maker[node.tops[source]];
            if (!top.cards) continue;
            for (int targets = takers[top.high() + 1]; targets; targets &= targets - 1)
                note_run(node, parent, source, __builtin_ctz(targets));
            if (takers[0] && top.runs > 1) note_run(node, parent, source, __builtin_ctz(takers[0]));
            int ranks = on_top >> 16 * top.suit() & ((2 << top.high()) - (2 << top.low()));
            for (int rank = top.high(); ranks; ranks &= ~(1 << rank--))
                for (int targets = takers[rank] & of_suit[top.suit()]; targets; targets &= targets - 1)
                    if (int target = __builtin_ctz(targets); maker[node.tops[target]].high() > top.high())
                        note_split(node, parent, source, rank, target);
        }
    }

    [[gnu::always_inline]] void note_run(const Node& node, uint32_t parent, int source, int target) {
        const Column& top = maker[node.tops[source]];
        note(node, parent, source, maker[uncovered(top)], top.run & ~ON_HIDDEN, target);
    }
    void note_split(const Node& node, uint32_t parent, int source, int rank, int target) {
        const Column& top = maker[node.tops[source]];
        Column rest = maker.stacked(top.below, (top.run & ~15) | rank, source);
        note(node, parent, source, rest, top.suit() << 8 | (rank - 1) << 4 | top.low(), target);
    }
    [[gnu::always_inline]] void note(const Node& node, uint32_t parent, int source,
                                     const Column& rest, int run, int target) {
        Child& child = children.emplace_back();
        child.value = node.value, child.shape = node.shape, child.parent = parent;
        child.hop = {uint8_t(source), uint8_t(target), uint8_t((run >> 4 & 15) - (run & 15) + 1)};
        auto replace = [&](int place, const Column& after) {
            const Column& before = maker[node.tops[place]];
            child.value += after.value - before.value;
            child.shape += (after.breaks - before.breaks) * SHAPE_UNITS[place];
        };
        uint32_t on = node.tops[target];
        maker.join(on, run);
        replace(source, rest);
        if (is_whole(run)) replace(target, maker[maker.without_whole_runs(on)]);
        else replace(target, maker.stacked(on, run, target));
    }

    // Turn a copy of the child's parent into the child.
    void become(Node& node, const Child& child) {
        trails.push_back({node.trail, child.hop});
        node.value = child.value, node.shape = child.shape, node.trail = trails.size() - 1;
        node.moves++;
        auto [source, target, cards] = child.hop;
        if (!cards) return;
        Column top = maker[node.tops[source]];
        int head = top.low() + cards - 1;
        node.tops[source] = head == top.high() ? uncovered(top) : maker.stack(top.below, top.run + cards, source);
        node.tops[target] = maker.put(node.tops[target], top.suit() << 8 | head << 4 | top.low(), target);
    }

    uint32_t uncovered(const Column& top) const { return maker.without_whole_runs(top.below); }
    int runs(const Node& node) const {
        int sum = 0;
        for (uint32_t top : node.tops) sum += maker[top].runs;
        return sum;
    }
    // The first empty column, if it stops a deal, or else -1.
    int gap_to_fill(const Node& node) const {
        int cards = 0, gap = -1;
        for (int place = COLUMNS; place--;) {
            cards += maker[node.tops[place]].cards;
            if (!maker[node.tops[place]].cards) gap = place;
        }
        return start->deal_on_empty || cards < COLUMNS ? -1 : gap;
    }
};
