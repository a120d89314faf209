// The twin of spider/fair/planner/search.py.
#pragma once
#include "table.hpp"

struct Reach { bool hasty, into_gaps, anywhere; };

struct Node {
    Piles piles;
    int64_t key;
    int disorder, effort, parent;
    Hop hop;
    bool turning;
};

// The key of where a move leads, then its effort, parent and hop.
using Entry = unsigned __int128;

// Gives the least place first, and of those the least entry.
class Queue {
    static constexpr int PLACES = 1 << 16;
    std::vector<std::vector<Entry>> heaps{PLACES};
    int lowest = PLACES, highest = 0;

public:
    void clear() {
        for (; lowest <= highest; lowest++) heaps[lowest].clear();
        lowest = PLACES, highest = 0;
    }
    void push(int place, Entry entry) {
        place = std::clamp(place + PLACES / 2, 0, PLACES - 1);
        lowest = min(lowest, place), highest = max(highest, place);
        heaps[place].push_back(entry);
        std::push_heap(heaps[place].begin(), heaps[place].end(), std::greater<>());
    }
    bool pop(Entry& entry) {
        while (lowest <= highest && heaps[lowest].empty()) lowest++;
        if (lowest > highest) return false;
        std::pop_heap(heaps[lowest].begin(), heaps[lowest].end(), std::greater<>());
        entry = heaps[lowest].back();
        heaps[lowest].pop_back();
        return true;
    }
};

class Search {
    Queue queue;
    Memo<int> least_effort;
    Prices prices;
    Reach reach;

    void offer(int index, int source, int target, int count, const Pile* left, int effort, int hope) {
        const Node& node = nodes[index];
        Pile *from = node.piles[source], *to = node.piles[target];
        const Pile* landed = yard.carrying(to, from->top + count - 1, count);
        effort += node.effort;
        int place = node.disorder + left->cost - from->cost + landed->cost - to->cost + effort - hope;
        int64_t key = node.key + left->key - from->key + landed->key - to->key;
        uint64_t low = uint64_t(effort) << 36 | uint64_t(index) << 12 | source << 8 | target << 4 | count;
        queue.push(place, Entry(key) << 64 | low);
    }

    void expand(int index) {
        const Piles& piles = nodes[index].piles;
        bool early = reach.hasty && !nodes[index].turning;
        int with_top[16] = {}, wanting[16] = {}, gap = -1, gaps = 0, blocked = 0;
        Set tops = 0, heads = 0;
        for (int column = COLUMNS - 1; column >= 0; column--) {
            const Pile& pile = *piles[column];
            if (!pile.size) gap = column, gaps++;
            if (!pile.length) continue;
            with_top[pile.top & RANK] |= 1 << column;
            wanting[(pile.head & RANK) + 1]++;
            tops |= Set(1) << pile.top, heads |= Set(1) << pile.head;
            if (pile.footing != SEAM) blocked |= 1 << pile.wanted;
        }
        int to_gap = prices.to_gap + (gaps == 1) * prices.to_last_gap;
        for (int source = 0; source < COLUMNS; source++) {
            Pile& pile = *piles[source];
            if (!pile.length) continue;
            int parent_rank = (pile.head & RANK) + 1, targets = with_top[parent_rank];
            int base = prices.move + early * EARLY;
            if (targets || gaps) {
                const Pile& rest = *pile.rest;
                bool on_seam = pile.footing == SEAM;
                int effort = base, hope = 0, idle = 0, lent = 0;
                if (rest.length) {
                    lent = prices.gap_lent + on_seam * prices.gap_lent_by_seam;
                    if (tops >> (rest.head + 1) & 1 || heads >> (rest.top - 1) & 1) hope = prices.to_join;
                    else if (with_top[rest.wanted] && rest.stack_runs <= gaps + 1)
                        hope = rest.stack_runs == 1 ? prices.to_shift : prices.to_shift_stack;
                    else if (blocked >> (rest.top & RANK) & 1) hope = prices.to_host;
                    else lent = 0, idle = on_seam ? prices.idle_off_seam : prices.idle_off_break;
                } else if (rest.turning && !nodes[index].turning) {
                    effort += early * min<int>(rest.down, 5), hope = prices.to_first_turn;
                }
                if (gaps && (pile.footing != FLOOR || pile.length == KING))
                    offer(index, source, gap, pile.length, &rest, effort + idle + to_gap, hope + lent);
                int spare = __builtin_popcount(targets) - wanting[parent_rank];
                if (early && spare <= 0) effort += spare ? TOO_FEW_PARENTS : NO_SPARE_PARENT;
                for (; targets; targets &= targets - 1) {
                    int target = __builtin_ctz(targets), extra = 0;
                    if (piles[target]->top != pile.head + 1)
                        extra = idle + prices.to_seam + on_seam * prices.seam_to_seam;
                    offer(index, source, target, pile.length, &rest, effort + extra, hope);
                }
            }
            for (int count = 1; count < pile.length; count++) {
                int parent = pile.top + count;
                if (gaps && reach.into_gaps)
                    offer(index, source, gap, count, yard.without(&pile, count), base + prices.loose_split, 0);
                for (targets = with_top[parent & RANK]; targets; targets &= targets - 1) {
                    int target = __builtin_ctz(targets);
                    bool longer = piles[target]->top == parent && piles[target]->length > pile.length - count;
                    if (longer || reach.anywhere)
                        offer(index, source, target, count, yard.without(&pile, count),
                              base + (longer ? prices.split : prices.loose_split), 0);
                }
            }
        }
    }

public:
    Yard yard;
    std::vector<Node> nodes;

    int positions() const { return least_effort.size(); }

    void start(const Game& game, const Prices& new_prices, Reach new_reach) {
        prices = new_prices, reach = new_reach;
        yard.clear(prices), queue.clear(), least_effort.clear(), nodes.clear();
        Node root = {game.piles(yard), 0, 0, 0, -1, {}, false};
        for (const Pile* pile : root.piles) root.key += pile->key, root.turning |= pile->turning;
        least_effort.at(root.key, 0);
        nodes.push_back(root);
    }

    // Adds the next node, if there is one.
    bool advance() {
        expand(nodes.size() - 1);
        for (Entry entry; queue.pop(entry);) {
            uint64_t low = entry, key = entry >> 64;
            int effort = low >> 36, parent = low >> 12 & 0xFFFFFF;
            int& least = least_effort.at(key, effort + 1);
            if (effort >= least) continue;
            least = effort;
            Node node = nodes[parent];
            Hop hop = {uint8_t(low >> 8 & 15), uint8_t(low >> 4 & 15), uint8_t(low & 15)};
            Pile *&from = node.piles[hop.source], *&to = node.piles[hop.target];
            node.disorder -= from->cost + to->cost;
            to = yard.carrying(to, from->top + hop.count - 1, hop.count);
            from = yard.without(from, hop.count);
            node.disorder += from->cost + to->cost;
            node.turning |= from->turning || to->turning;
            node.key = key, node.effort = effort, node.parent = parent, node.hop = hop;
            nodes.push_back(node);
            return true;
        }
        return false;
    }

    std::vector<Hop> up_to_first_turn(int index) const {
        std::vector<Hop> hops;
        for (; index; index = nodes[index].parent)
            if (!nodes[nodes[index].parent].turning) hops.push_back(nodes[index].hop);
        std::reverse(hops.begin(), hops.end());
        return hops;
    }
};
