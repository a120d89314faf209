// The twin of spider/fair/planner/choices.py.
#pragma once
#include <optional>

#include "network.hpp"
#include "search.hpp"

enum Quest { TURN, DEAL, FILL, LAST_RESORT };

struct Choice { int node, value, score; };

inline void keep_better(std::optional<Choice>& best, Choice choice) {
    if (!best || choice.score > best->score) best = choice;
}

// What one call of Plan came to, as twin.py reads it.
struct Report { int quest, value, deals_left, visits, cut_short; };

class Player {
    const Weights& weights;
    const Tactics& tactics;
    static inline thread_local Search workspace;
    Search& search = workspace;

    static bool can_deal(const Game& game, const Piles& piles) {
        int size = 0, gaps = 0;
        for (const Pile* pile : piles) size += pile->size, gaps += !pile->size;
        return !gaps || game.deal_on_empty || size < COLUMNS;
    }

public:
    Report report = {};
    std::vector<Choice> close;  // the latest search's choices that were near the best when found

    Player(const Weights& weights, const Tactics& tactics) : weights(weights), tactics(tactics) {}

    std::optional<Choice> look(const Game& game, Quest quest, const Prices& prices, int budget) {
        bool dealing = quest == DEAL || quest == FILL;
        Context context(game);
        Judge judge(weights, context, dealing);
        search.start(game, prices, {quest == TURN, quest != TURN, quest == LAST_RESORT});
        const int stops[] = {budget / 100, budget / 10}, enough[] = {tactics.safe, tactics.fairly_safe};
        std::optional<Choice> best, safe[2], tidiest;
        int stop = 0;
        close.clear();
        report.quest = quest, report.cut_short = true;
        do {
            if (search.positions() > budget) return best ? best : tidiest;
            if (stop < 2 && search.positions() > stops[stop] && safe[stop++]) return close.clear(), safe[stop - 1];
            int index = search.nodes.size() - 1;
            const Node& node = search.nodes.back();
            report.visits++;
            if (node.turning ? quest != DEAL : dealing && can_deal(game, node.piles)) {
                int value = judge.value(node.piles);
                int cost = tactics.disorder_weight * node.disorder + tactics.effort_weight * node.effort;
                Choice choice = {index, value, value - cost};
                keep_better(best, choice);
                if (choice.score >= best->score - CLOSE) close.push_back(choice);
                for (int tier = 0; tier < 2; tier++)
                    if (value >= enough[tier]) keep_better(safe[tier], choice);
            } else if (quest == LAST_RESORT) {
                auto empty = [](const Pile* pile) { return !pile->size; };
                if (index && std::all_of(node.piles.begin(), node.piles.end(), empty))
                    return Choice{index, WON, WON};
                if (int gain = -node.disorder - node.effort; gain > 0) keep_better(tidiest, {index, LOST, gain});
            }
        } while (search.advance());
        report.cut_short = false;
        return best ? best : tidiest;
    }

    std::optional<Choice> choose(const Game& game) {
        report = {};
        report.deals_left = game.deals_left;
        std::optional<Choice> found;
        if (game.deals_left) {
            Prices filling = tactics.dealing;
            filling.on_floor = -OVERRIDING;
            if (game.face_down()) found = look(game, TURN, tactics.turning, tactics.to_turn);
            if (!found) found = look(game, DEAL, tactics.dealing, tactics.to_deal);
            if (!found) found = look(game, FILL, filling, ENOUGH_TO_FILL);
        } else {
            Prices at_any_price = tactics.ending;
            at_any_price.to_first_turn = OVERRIDING;
            if (game.face_down()) found = look(game, TURN, tactics.ending, tactics.to_end);
            if (!found) found = look(game, LAST_RESORT, at_any_price, tactics.last_resort);
        }
        report.value = found ? found->value : LOST;
        return found;
    }

    // These are about a choice from the latest search.
    const Node& end(const Choice& choice) const { return search.nodes[choice.node]; }
    std::vector<const Node*> way_to_first_turn(const Choice& choice) const {
        std::vector<const Node*> way = {&end(choice)};
        while (way.back()->parent >= 0) {
            const Node* earlier = &search.nodes[way.back()->parent];
            if (earlier->turning) way.clear();
            way.push_back(earlier);
        }
        return {way.rbegin(), way.rend()};
    }
    std::vector<Hop> line(const Choice& choice) const {
        return choice.node ? search.up_to_first_turn(choice.node) : std::vector<Hop>{Hop{}};
    }
};
