// Choosing the next beam, as `Mover._varied` does.
#pragma once
#include "columns.hpp"

struct Hop { uint8_t source, target, cards; };  // a deal moves no cards

// A position that may be chosen. With no cards in its hop it has arrived, and `parent` is itself.
struct Child {
    int64_t value;
    uint32_t shape, parent;
    Hop hop;

    bool operator<(const Child& other) const {
        return value != other.value ? value < other.value : shape < other.shape;
    }
};

class KeySet {
public:
    void clear(size_t expected) {
        for (bits = 6; size_t(1) << bits < 2 * expected;) bits++;
        slots.assign(size_t(1) << bits, 0);
        size = 0;
    }
    void prefetch(uint64_t key) const { __builtin_prefetch(&slots[home(key)]); }
    bool has(uint64_t key) { return slot(key); }
    // Whether it was new.
    bool add(uint64_t key) {
        uint64_t& kept = slot(key);
        if (kept) return false;
        kept = key + 1;
        if (2 * ++size > slots.size()) {
            std::vector<uint64_t> old = std::move(slots);
            clear(old.size());
            for (uint64_t each : old)
                if (each) add(each - 1);
        }
        return true;
    }

private:
    std::vector<uint64_t> slots;
    size_t size;
    int bits;

    size_t home(uint64_t key) const { return key * 0x9E3779B97F4A7C15 >> (64 - bits); }
    uint64_t& slot(uint64_t key) {
        size_t at = home(key);
        while (slots[at] && slots[at] != key + 1) at = (at + 1) & (slots.size() - 1);
        return slots[at];
    }
};

class Chooser {
public:
    KeySet seen;

    template <class Take> void choose(const std::vector<Child>& children, size_t width, Take take) {
        if (children.empty()) return;
        spread(children);
        shapes.clear(2 * width);
        int twins = width < WIDE ? TWINS : TWINS_IF_WIDE;
        size_t taken = 0, sorted = 0;
        for (size_t at = 0; at < ranked.size() && taken < width; at++) {
            if (at == sorted) sorted = sort_bucket(at);
            if (at + AHEAD < ranked.size()) seen.prefetch(ranked[at + AHEAD].value & KEY);
            const Child& child = ranked[at];
            uint64_t likeness = uint64_t(child.value & (twins - 1)) << 32 | child.shape;
            if (shapes.has(likeness) || !seen.add(child.value & KEY)) continue;
            shapes.add(likeness), take(child), taken++;
        }
        for (size_t at = 0; at < ranked.size() && 3 * taken < width; at++)
            if (seen.add(ranked[at].value & KEY)) take(ranked[at]), taken++;
    }

private:
    static constexpr size_t AHEAD = 12;
    KeySet shapes;
    std::vector<Child> ranked;
    std::vector<uint32_t> ends;
    int64_t least;
    int shift;

    size_t bucket(const Child& child) const { return (child.value - least) >> shift; }

    // Most children are never looked at, so they are put in buckets that are sorted when reached.
    // Of equal children the latest comes first, as it would be the one left in a dict.
    void spread(const std::vector<Child>& children) {
        int64_t most = least = children[0].value;
        for (const Child& child : children)
            least = std::min(least, child.value), most = std::max(most, child.value);
        for (shift = 0; size_t((most - least) >> shift) > 4 * children.size();) shift++;
        ends.assign(((most - least) >> shift) + 2, 0);
        for (const Child& child : children) ends[bucket(child) + 1]++;
        for (size_t at = 1; at < ends.size(); at++) ends[at] += ends[at - 1];
        ranked.resize(children.size());
        for (size_t at = children.size(); at--;) ranked[ends[bucket(children[at])]++] = children[at];
    }
    size_t sort_bucket(size_t start) {
        size_t end = ends[bucket(ranked[start])];
        for (size_t next = start + 1; next < end; next++) {
            Child child = ranked[next];
            size_t at = next;
            for (; at > start && child < ranked[at - 1]; at--) ranked[at] = ranked[at - 1];
            ranked[at] = child;
        }
        return end;
    }
};
