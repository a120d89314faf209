// The shortener's pass in C++. twin.py builds it and calls these.
#include <cmath>
#include <random>

#include "lockstep.hpp"

namespace {

constexpr int RIVALS = 8;
thread_local Lockstep kept;  // so that its memory is used again

// A beam as it was, and what it was priced by.
struct Scene { Nodes beam; Outlook outlook; };

// Calls `term` with each term in which two positions differ: 1 for the first's, -1 for the other's.
template <class Term>
void differences(const Maker& maker, const Outlook& outlook, const Node& one, const Node& other, Term term) {
    for (int place = 0; place < COLUMNS; place++) {
        uint32_t columns[] = {one.tops[place], other.tops[place]};
        if (columns[0] == columns[1]) continue;
        outlook.top_terms(maker[columns[0]], place, [&](int index) { term(index, 1); });
        outlook.top_terms(maker[columns[1]], place, [&](int index) { term(index, -1); });
        while (columns[0] != columns[1]) {
            int side = maker[columns[1]].runs > maker[columns[0]].runs;
            const Column& top = maker[columns[side]];
            outlook.run_terms(maker[top.below], top.run, [&](int index) { term(index, 1 - 2 * side); });
            columns[side] = top.below;
        }
    }
}

// Adds the slope of the log of the chance that the prices pick the winner from among some rivals.
void compare(const Maker& maker, const Scene& scene, size_t winner, const int* tariff, float* slope,
             std::mt19937& random) {
    int first = scene.outlook.tables[0] * TABLE_SIZE, second = scene.outlook.tables[1] * TABLE_SIZE;
    const Node* rivals[RIVALS];
    double odds[RIVALS], total = 1;
    for (int each = 0; each < RIVALS; each++) {
        size_t index = random() % (scene.beam.size() - 1);
        rivals[each] = &scene.beam[index + (index >= winner)];
        int dearer = 0;
        differences(maker, scene.outlook, *rivals[each], scene.beam[winner], [&](int term, int sign) {
            dearer += sign * (tariff[first + term] + tariff[second + term]);
        });
        total += odds[each] = std::exp(-double(dearer) / SCALE);
    }
    for (int each = 0; each < RIVALS; each++) {
        float share = odds[each] / total;
        differences(maker, scene.outlook, *rivals[each], scene.beam[winner], [&](int term, int sign) {
            slope[first + term] += sign * share, slope[second + term] += sign * share;
        });
    }
}

}  // namespace

extern "C" {

// Writes a win's moves, the last first, and returns how many there are: -1 if it finds none.
int shorten(const Start* start, const int* tariff, int width, int to_beat, Hop* hops) {
    Lockstep& pass = kept;
    pass.watch = nullptr;
    int64_t trail = pass.search(*start, tariff, width, to_beat);
    if (trail < 0) return -1;
    int moves = 0;
    for (; trail; trail = pass.trails[trail].earlier) hops[moves++] = pass.trails[trail].hop;
    return moves;
}

// Searches by the `bold` prices. If it wins, adds to `slope` the way in which `tariff` should change
// so that each position on the way to the win stands out in its beam.
void learn(const Start* start, const int* bold, const int* tariff, int width, int to_beat, float* slope) {
    Lockstep& pass = kept;
    std::vector<Scene> scenes;
    pass.watch = [&](const Nodes& beam) {
        if (beam.size() > 3) scenes.push_back({beam, pass.maker.outlook});
    };
    int64_t trail = pass.search(*start, bold, width, to_beat);
    std::mt19937 random(trail);
    // A beam's trails are numbered in a row, and later beams have later numbers.
    for (; trail > 0; trail = pass.trails[trail].earlier) {
        while (!scenes.empty() && scenes.back().beam[0].trail > trail) scenes.pop_back();
        if (scenes.empty()) return;
        size_t winner = trail - scenes.back().beam[0].trail;
        if (winner < scenes.back().beam.size()) compare(pass.maker, scenes.back(), winner, tariff, slope, random);
    }
}
}
