// The twin of features.py and network.py in spider/fair/planner.
#pragma once
#include "table.hpp"

constexpr int OUTPUTS = 12;
inline int count_of(Set set) { return __builtin_popcountll(set); }

struct Weights {
    int16_t rows[FEATURES][WIDTH];
    int16_t outputs[OUTPUTS][WIDTH + 1];
};

struct Context {
    int deals_left, stock, copies[64] = {}, of_rank[16] = {}, total = 0;
    const uint8_t* suits;

    explicit Context(const Game& game)
        : deals_left(min<int>(game.deals_left, 5)), stock(COLUMNS * game.deals_left), suits(game.suits) {
        // Only the counts are taken, which the face-up cards also tell.
        auto note = [&](int card) { copies[card]++, of_rank[card & RANK]++, total++; };
        for (int column = 0; column < COLUMNS; column++) {
            for (int at = 0; at < game.down[column]; at++) note(game.cards[column][at]);
            for (int deal = 0; deal < game.deals_left; deal++) note(game.stock[deal][column]);
        }
        total = max(total, 1);
    }
    int tenths(int ranks) const {
        int count = 0;
        for (; ranks; ranks &= ranks - 1) count += of_rank[__builtin_ctz(ranks)];
        return 10 * count / total;
    }
    int output(bool dealing) const { return 6 * dealing + deals_left; }
};

struct Outline {
    // By depth: in the top stack, in the top two, and anywhere.
    Set cards[3], heads[3], tails[3], links;
    int supply[4];  // sets of ranks: the tails and the wants of the top two stacks
    int16_t row[WIDTH];
};

template <class Note>
Outline outline(const Pile* pile, Note note) {
    Outline seen = {};
    int hidden = min<int>(pile->down, 5);
    if (!pile->size) return note(feature::gap()), seen;
    if (pile->turning) return note(feature::turning(min(pile->down - 1, 5))), seen;
    note(feature::top_run(pile->head & RANK, pile->footing));
    int depth = 0, in_stack = 0, runs = 0, king_depth = -1;
    for (const Pile* run = pile; run->length; run = run->under) {
        int rank = run->head & RANK, near = min(depth, 2);
        Set members = ((Set(1) << run->length) - 1) << run->top;
        for (int within = near; within < 3; within++) {
            seen.cards[within] |= members;
            seen.heads[within] |= Set(1) << run->head;
            seen.tails[within] |= Set(1) << run->top;
        }
        seen.links |= members & members >> 1;
        if (!in_stack) {
            note(feature::tail(run->top & RANK, min(depth, 3)));
            if (depth < 2) seen.supply[2 * depth] = 1 << (run->top & RANK);
        }
        in_stack++, runs++;
        note(feature::run(min<int>(run->length, 12), near));
        if (run->footing == SEAM) {
            note(feature::seam(rank, min(depth, 1)));
            continue;
        }
        note(feature::head(rank, near, run->footing - 1));
        note(feature::stack(min(in_stack, 6), near));
        if (depth < 2) seen.supply[2 * depth + 1] = 2 << rank;
        if (run->footing == BREAK)
            note(feature::step(std::clamp(rank - (run->under->top & RANK), -3, 3) + 3, min(depth, 1)));
        if (rank == KING && run->footing != FLOOR && king_depth < 0) king_depth = depth;
        depth++, in_stack = 0;
    }
    note(feature::breaks(hidden, min<int>(pile->breaks, 5)));
    note(feature::runs(hidden, min(runs, 8)));
    if (king_depth >= 0) note(feature::king(hidden, min(pile->breaks - king_depth, 3)));
    return seen;
}

template <class Note>
void context_features(const Context& context, bool dealing, Note note) {
    note(feature::stage(dealing, context.deals_left));
    note(feature::unseen_kings(context.of_rank[KING]));
    for (int rank = 1; rank < KING; rank++)
        note(feature::surplus(std::clamp(context.of_rank[rank + 1] - context.of_rank[rank], -3, 3) + 3));
}

template <class Note>
void table_features(const Piles& piles, const Outline* const* outlines, const Context& context,
                    bool dealing, Note note) {
    Outline all = {};
    int gaps = 0, size = 0, face_down = 0, open = 0, turning = 0, in_suit = 0;
    Set tops = 0;
    for (int column = 0; column < COLUMNS; column++) {
        const Pile& pile = *piles[column];
        const Outline& seen = *outlines[column];
        int down = pile.down - pile.turning;
        gaps += !pile.size, size += pile.size, face_down += down, open += !down, turning += pile.turning;
        if (pile.top && !(tops >> pile.top & 1)) in_suit += context.copies[pile.top - 1];
        tops |= Set(1) << pile.top;
        for (int within = 0; within < 3; within++) {
            all.cards[within] |= seen.cards[within];
            all.heads[within] |= seen.heads[within];
            all.tails[within] |= seen.tails[within];
        }
        all.links |= seen.links;
        for (int kind = 0; kind < 4; kind++) all.supply[kind] |= seen.supply[kind];
    }
    note(feature::gaps(dealing, min(gaps, 4)));
    note(feature::finished((104 - size - context.stock) / KING));
    note(feature::face_down(min(face_down / 3, 14)));
    note(feature::open(open));
    for (int suit = 0; suit < 4; suit++) {
        if (!context.suits[suit]) continue;
        auto count = [&](Set set) { return count_of(set >> 16 * suit & 0xFFFF); };
        int missing = KING - count(all.cards[2]);
        note(feature::links(min(missing, 3), count(all.links)));
        if (missing < 2) {
            note(feature::exposed(missing, count(all.cards[0])));
            note(feature::shallow(missing, count(all.cards[1])));
        }
    }
    for (int within = 0; within < 3; within++)
        note(feature::joins(within, min(count_of(all.heads[within] << 1 & all.tails[within]), 8)));
    for (int rank = 2; rank <= KING; rank++) {
        int state = min((context.of_rank[rank] + 1) / 2, 3) << 4;
        for (int kind = 0; kind < 4; kind++) state |= (all.supply[kind] >> rank & 1) << kind;
        note(feature::supply(dealing, state));
    }
    int helps = 0, frees = 0;
    for (const Pile* pile : piles) {
        if (!pile->length || pile->wanted > KING) continue;
        int wanted = (gaps >= 3 || pile->stack_runs <= 1 << gaps) << pile->wanted;
        helps |= wanted;
        if (pile->breaks) continue;
        note(feature::wants(min(context.of_rank[pile->wanted], 6), min<int>(pile->down, 2)));
        frees |= wanted;
    }
    note(feature::fits(dealing, context.tenths(all.supply[0] >> 1)));
    note(feature::helps(dealing, context.tenths(helps)));
    note(feature::frees(dealing, context.tenths(frees)));
    if (!dealing) {
        note(feature::sure_turns(min(turning, 4)));
        note(feature::fits_suit(10 * in_suit / context.total));
    }
}

// Values the ends of one search.
class Judge {
    const Weights& weights;
    const Context& context;
    bool dealing;
    int16_t constant[WIDTH] = {};
    static inline thread_local std::vector<Outline> workspace;
    std::vector<Outline>& known = workspace;

    static void add(int16_t* __restrict total, const int16_t* __restrict row) {
        for (int lane = 0; lane < WIDTH; lane++) total[lane] += row[lane];
    }

public:
    Judge(const Weights& weights, const Context& context, bool dealing)
        : weights(weights), context(context), dealing(dealing) {
        known.clear();
        context_features(context, dealing, [&](int feature) { add(constant, weights.rows[feature]); });
    }

    int value(const Piles& piles) {
        for (Pile* pile : piles) {
            if (pile->outline >= 0) continue;
            int16_t row[WIDTH] = {};
            pile->outline = known.size();
            known.push_back(outline(pile, [&](int feature) { add(row, weights.rows[feature]); }));
            std::copy_n(row, WIDTH, known.back().row);
        }
        int16_t hidden[WIDTH];
        std::copy_n(constant, WIDTH, hidden);
        const Outline* outlines[COLUMNS];
        for (int column = 0; column < COLUMNS; column++)
            add(hidden, (outlines[column] = &known[piles[column]->outline])->row);
        table_features(piles, outlines, context, dealing, [&](int feature) { add(hidden, weights.rows[feature]); });
        const int16_t* output = weights.outputs[context.output(dealing)];
        int value = output[WIDTH] * SCALE;
        for (int lane = 0; lane < WIDTH; lane++) value += max<int16_t>(hidden[lane], 0) * output[lane];
        return value;
    }
};

inline std::vector<uint16_t> features_of(const Piles& piles, const Context& context, bool dealing) {
    std::vector<uint16_t> found;
    auto note = [&](int feature) { found.push_back(feature); };
    Outline seen[COLUMNS];
    const Outline* outlines[COLUMNS];
    for (int column = 0; column < COLUMNS; column++)
        outlines[column] = &(seen[column] = outline(piles[column], note));
    context_features(context, dealing, note);
    table_features(piles, outlines, context, dealing, note);
    return found;
}
