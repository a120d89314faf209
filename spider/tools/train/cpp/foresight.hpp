// The twin of spider/fair/planner/foresight.py.
#pragma once
#include "player.hpp"

struct Course { std::vector<Hop> line; int value; };

class Foresight {
    struct Rival { Course course; int handicap, column; int64_t key; };
    const Game& game;
    const Weights& weights;
    const Tactics& tactics;

    static int64_t squashed(int value) {
        value = std::clamp(value, -SURE, SURE);
        return int64_t(value) * (2 * SURE - std::abs(value));
    }

    static bool cannot_be_taken_back(const std::vector<const Node*>& way) {
        const Pile& pile = *way[0]->piles[way[1]->hop.source];
        return way[1]->hop.count == pile.length && (pile.footing == BREAK || pile.footing == HIDDEN);
    }

    std::vector<Rival> rivals_of(Player& player, const Choice& best) const {
        std::vector<Rival> rivals;
        if (best.value >= IN_DOUBT || tactics.rivals < 2) return rivals;
        auto better = [](const Choice& one, const Choice& other) { return one.score > other.score; };
        std::stable_sort(player.close.begin(), player.close.end(), better);
        for (const Choice& choice : player.close) {
            if (int(rivals.size()) == tactics.rivals || choice.score < best.score - CLOSE) break;
            auto way = player.way_to_first_turn(choice);
            const Node& brink = *way.back();
            int turning = 0, column = 0;
            for (int at = 0; at < COLUMNS; at++)
                if (brink.piles[at]->turning) turning++, column = at;
            if (way.size() > 1 && turning == 1 && (rivals.empty() || cannot_be_taken_back(way))) {
                int handicap = choice.value - choice.score - (best.value - best.score);
                auto same = [&](const Rival& rival) { return rival.key == brink.key; };
                if (std::none_of(rivals.begin(), rivals.end(), same))
                    rivals.push_back({{player.line(choice), choice.value}, handicap, column, brink.key});
            } else if (rivals.empty()) {
                break;
            }
        }
        return rivals;
    }

    int value_with(const Rival& rival, int card) const {
        Game imagined = game;
        uint8_t& next = imagined.cards[rival.column][game.down[rival.column] - 1];
        for (int column = 0; column < COLUMNS && next != card; column++) {
            for (int at = 0; at < game.down[column]; at++)
                if (imagined.cards[column][at] == card) std::swap(next, imagined.cards[column][at]);
            for (int deal = 0; deal < game.deals_left; deal++)
                if (imagined.stock[deal][column] == card) std::swap(next, imagined.stock[deal][column]);
        }
        for (Hop hop : rival.course.line) imagined.play(hop);
        Tactics glance = tactics;
        glance.to_turn = glance.to_end = glance.last_resort = tactics.to_foresee;
        glance.to_deal = tactics.to_foresee / 2;
        Player player(weights, glance);
        player.choose(imagined);
        return player.report.value;
    }

    int64_t merit(const Rival& rival) const {
        Context context(game);
        int64_t total = 0;
        for (int rank = 1; rank <= KING; rank++) {
            if (!context.of_rank[rank]) continue;
            int likeliest = 0;
            for (int turn = 0; turn < 4; turn++)
                if (int card = 16 * ((turn - rank) & 3) + rank; context.copies[card] > context.copies[likeliest])
                    likeliest = card;
            total += context.of_rank[rank] * (FORESEEN_TENTHS * squashed(value_with(rival, likeliest) - rival.handicap)
                                              + (10 - FORESEEN_TENTHS) * squashed(rival.course.value - rival.handicap));
        }
        return total;
    }

public:
    Foresight(const Game& game, const Weights& weights, const Tactics& tactics)
        : game(game), weights(weights), tactics(tactics) {}

    // This overwrites the player's latest search.
    Course best(Player& player, const Choice& choice) const {
        std::vector<Rival> rivals = rivals_of(player, choice);
        if (rivals.size() < 2) return {player.line(choice), choice.value};
        std::vector<int64_t> merits;
        for (const Rival& rival : rivals) merits.push_back(merit(rival));
        return rivals[std::max_element(merits.begin(), merits.end()) - merits.begin()].course;
    }
};
