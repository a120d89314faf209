// Temporal-difference learning: the value of each chosen end is pulled towards a blend of the
// values of the later ones and the game's result.
#pragma once
#include <cmath>
#include <random>

#include "network.hpp"

// One chosen end, as it lies in a record: its features follow it.
struct Lesson {
    uint16_t output, size;

    const uint16_t* begin() const { return &size + 1; }
    const uint16_t* end() const { return begin() + size; }
};

struct Floats {
    float rows[FEATURES][WIDTH];
    float outputs[OUTPUTS][WIDTH + 1];

    static constexpr int SIZE = FEATURES * WIDTH + OUTPUTS * (WIDTH + 1);
    float* all() { return reinterpret_cast<float*>(this); }

    float chance(const Lesson& lesson, float* hidden) const {
        float sums[WIDTH] = {};
        for (int feature : lesson)
            for (int lane = 0; lane < WIDTH; lane++) sums[lane] += rows[feature][lane];
        const float* output = outputs[lesson.output];
        float value = output[WIDTH];
        for (int lane = 0; lane < WIDTH; lane++) value += (hidden[lane] = max(sums[lane], 0.f)) * output[lane];
        return 1 / (1 + std::exp(-value));
    }
};

// Games are played by a slow average of the weights being trained. Those decay towards the prior,
// and the rest is Adam's.
struct Brain { Floats average, trained, prior, momentum, variance; };

struct Study { float rate, later_share, decay; };

class Learner {
    static constexpr int BATCH = 512;
    static constexpr float AVERAGING = 0.01, FACE_DOWN_AT_START = 44;
    static constexpr float CONSOLATION = 0.1;  // for a loss with every card turned over
    Brain& brain;
    const Study& study;
    Floats slope = {};

    void note_slope(const Lesson& lesson, float target) {
        const Floats& trained = brain.trained;
        float hidden[WIDTH], back[WIDTH];
        float error = target - trained.chance(lesson, hidden);
        for (int lane = 0; lane < WIDTH; lane++) {
            back[lane] = hidden[lane] > 0 ? error * trained.outputs[lesson.output][lane] : 0;
            slope.outputs[lesson.output][lane] += error * hidden[lane];
        }
        slope.outputs[lesson.output][WIDTH] += error;
        for (int feature : lesson)
            for (int lane = 0; lane < WIDTH; lane++) slope.rows[feature][lane] += back[lane];
    }

    void step() {
        float *__restrict slopes = slope.all(), *__restrict trained = brain.trained.all();
        float *__restrict momentum = brain.momentum.all(), *__restrict variance = brain.variance.all();
        float *__restrict average = brain.average.all(), *__restrict prior = brain.prior.all();
        for (int i = 0; i < Floats::SIZE; i++) {
            slopes[i] -= study.decay * (trained[i] - prior[i]);
            // The tiny terms keep unused weights clear of denormal numbers, which are slow.
            momentum[i] += 0.1f * (slopes[i] + 1e-12f - momentum[i]);
            variance[i] += 0.005f * (slopes[i] * slopes[i] + 1e-12f - variance[i]);
            trained[i] += study.rate * momentum[i] / (std::sqrt(variance[i]) + 0.02f);
            average[i] += AVERAGING * (trained[i] - average[i]);
            slopes[i] = 0;
        }
    }

public:
    // A game's record is its own length; the cards left face down, or A_WIN; and its lessons.
    static constexpr int A_WIN = 999;

    Learner(Brain& brain, const Study& study) : brain(brain), study(study) {}

    void learn(const uint16_t* const* records, int count) {
        std::vector<std::pair<const Lesson*, float>> targets;
        float hidden[WIDTH];
        for (int game = 0; game < count; game++) {
            const uint16_t* record = records[game];
            size_t first = targets.size();
            for (const uint16_t* next = record + 2; next < record + record[0]; next += 2 + next[1])
                targets.emplace_back(reinterpret_cast<const Lesson*>(next), 0);
            float turned = 1 - record[1] / FACE_DOWN_AT_START;
            float target = record[1] == A_WIN ? 1 : CONSOLATION * turned * turned;
            for (size_t at = targets.size(); at-- > first;) {
                targets[at].second = target;
                target += (1 - study.later_share) * (brain.average.chance(*targets[at].first, hidden) - target);
            }
        }
        std::shuffle(targets.begin(), targets.end(), std::mt19937(targets.size()));
        int studied = 0;
        for (auto [lesson, target] : targets) {
            note_slope(*lesson, target);
            if (++studied % BATCH == 0) step();
        }
    }
};
