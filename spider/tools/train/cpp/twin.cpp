// Plan in C++, some twenty times as fast, for training. twin.py builds it and calls these.
#include <memory>

#include "foresight.hpp"
#include "learner.hpp"

extern "C" {

// Makes the moves of Plan's first idea, and returns how many there were.
int follow(Game* game, const Weights* weights, const Tactics* tactics, Report* report, Hop* hops) {
    Player player(*weights, *tactics);
    auto choice = player.choose(*game);
    *report = player.report;
    if (!choice) return 0;
    auto [line, value] = Foresight(*game, *weights, *tactics).best(player, *choice);
    report->value = value;
    for (Hop hop : line) game->play(*hops++ = hop);
    return line.size();
}

// One search alone.
void look(const Game* game, const Weights* weights, const Tactics* tactics, int quest,
          const Prices* prices, int budget, Report* report) {
    Player player(*weights, *tactics);
    auto choice = player.look(*game, Quest(quest), *prices, budget);
    *report = player.report;
    report->value = choice ? choice->value : LOST;
}

// Plays a game to learn from, and returns the length of its record, which `Learner` describes.
// To save time, it deals without a second look.
int practise(Game* game, const Weights* weights, const Tactics* tactics, uint16_t* record) {
    uint16_t* next = record + 2;
    Player player(*weights, *tactics);
    while (auto choice = player.choose(*game)) {
        const Node& end = player.end(*choice);
        bool dealing = game->deals_left && !end.turning;
        if (dealing || end.turning) {
            Context context(*game);
            std::vector<uint16_t> features = features_of(end.piles, context, dealing);
            *next++ = context.output(dealing), *next++ = features.size();
            next = std::copy(features.begin(), features.end(), next);
        }
        for (Hop hop : player.line(*choice)) game->play(hop);
        if (dealing && choice->node) game->play(Hop{});
    }
    record[0] = next - record, record[1] = game->won() ? Learner::A_WIN : game->face_down();
    return record[0];
}

void study(Brain* brain, const Study* study, const uint16_t* const* records, int count) {
    std::make_unique<Learner>(*brain, *study)->learn(records, count);
}

void round_weights(Brain* brain, Weights* weights) {
    auto rounded = reinterpret_cast<int16_t*>(weights);
    for (int i = 0; i < Floats::SIZE; i++) rounded[i] = std::lround(brain->average.all()[i] * SCALE);
}
}
