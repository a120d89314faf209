// The shortest line to a puzzle's goal: a breadth-first search of every legal move, which leaves
// out only the tables that are provably too far from the goal. The limit rises a move at a time.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

constexpr int COLUMNS = 10, KING = 13, SUITS = 4, RANK = 15, HIDDEN = 64, NEVER = 1000;
constexpr int DEPTHS = 8, JOINED = 16, EVERY_RANK = (1 << (KING + 1)) - 2;
enum Goal { RUN, COLUMN, WIN };

using Cards = std::string;  // the buried one first: rank + 16 * suit, + HIDDEN if face down

// For each suit, and each number of pieces of other suits that may be moved out of the way: a bit
// for each card that is then within reach, and another if it lies on its parent in suit.
struct Survey {
  uint32_t bits[SUITS][DEPTHS] = {};

  void note(int card, int depth, bool joined) {
    for (depth = std::min(depth, DEPTHS - 1); depth < DEPTHS; depth++)
      bits[card % HIDDEN / 16][depth] |= (1u | joined << JOINED) << (card & RANK);
  }

  void add(const Survey& other) {
    for (int suit = 0; suit < SUITS; suit++)
      for (int depth = 0; depth < DEPTHS; depth++) bits[suit][depth] |= other.bits[suit][depth];
  }

  // A move joins one card of the suit at most, or else takes away one piece of another suit.
  int moves_to_a_run() const {
    int least = NEVER;
    for (auto& suit : bits)
      for (int depth = 0; depth < DEPTHS && depth < least; depth++)
        if ((suit[depth] & EVERY_RANK) == EVERY_RANK)
          least = std::min(least, depth + KING - 1 - __builtin_popcount(suit[depth] >> JOINED));
    return least;
  }
};

struct Pile;
struct Settled {  // a pile once a finished run has left it, and its top card is face up
  Pile* pile = nullptr;
  bool finished = false, turned = false;
};
struct Lift {
  Pile* run;
  Settled rest;
};

// Each is made once, so a table is ten pointers.
struct Pile {
  Cards cards;
  uint64_t hash;
  int heads = 0;  // cards that must be picked up before it is empty
  Survey survey;
  std::vector<Lift> lifts;
  std::vector<std::pair<Pile*, Settled>> landings;
};

struct Node {
  std::array<Pile*, COLUMNS> piles;
  int parent;
  uint8_t dealt, source, target, count;  // a count of 0 is a deal
};

bool is_joined(const Cards& cards, int row) {
  return row > 0 && cards[row] < HIDDEN && cards[row - 1] == cards[row] + 1;
}

int movable(const Cards& cards) {
  int count = !cards.empty();
  while (is_joined(cards, cards.size() - count)) count++;
  return count;
}

class Search {
 public:
  Search(Goal goal, bool guessing, int budget) : goal(goal), guessing(guessing), budget(budget) {}

  // The columns and then the stock's rows, with a zero after each.
  void lay_out(const char* text, int deals) {
    for (int index = 0; index < COLUMNS + deals; index++) {
      Cards cards = text;
      text += cards.size() + 1;
      if (index < COLUMNS) start.piles[index] = pile(cards);
      else if (guessing) stock.push_back(cards);
    }
    wanted_gaps = goal == WIN ? COLUMNS : gaps(start) + 1;
    wanted_deals = goal == WIN ? deals : 0;
    in_stock.resize(stock.size() + 1);
    for (size_t dealt = 0; dealt < stock.size(); dealt++)
      for (size_t row = dealt; row < stock.size(); row++)
        for (int card : stock[row]) in_stock[dealt].note(card, 0, (card & RANK) != KING);
  }

  // The line's length, 0 if there is none, or -1 if the budget ran out.
  int shortest(int most_moves, uint8_t (*line)[3]) {
    for (int limit = moves_needed(start); limit <= most_moves; limit++) {
      int length = within(limit);
      if (length > 0)
        for (int at = nodes.size() - 1, move = length; move--; at = nodes[at].parent)
          line[move][0] = nodes[at].source, line[move][1] = nodes[at].target,
          line[move][2] = nodes[at].count;
      if (length || !cut_short) return length;
    }
    return 0;
  }

 private:
  int within(int limit) {
    nodes.clear(), slots.assign(1 << 10, {}), cut_short = false;
    remember(start);
    size_t at = 0;
    for (int moves = 1; at < nodes.size(); moves++)
      for (size_t end = nodes.size(); at < end; at++) {
        if (nodes.size() > budget) return -1;
        if (expand(at, limit - moves)) return moves;
      }
    return 0;
  }

  // Whether a move from here reaches the goal. That is then the last node.
  bool expand(int at, int moves_left) {
    const Node node = nodes[at];
    const bool can_deal = node.dealt < stock.size();
    uint32_t taking[KING + 1] = {}, open = 0;
    int cards = 0;
    for (int column = 0; column < COLUMNS; column++) {
      const Cards& there = node.piles[column]->cards;
      cards += there.size();
      if (!there.empty()) taking[(there.back() & RANK) - 1] |= 1 << column;
      else if (can_deal || !open) open |= 1 << column;  // only a deal tells one gap from another
    }
    for (int source = 0; source < COLUMNS; source++)
      for (auto& [run, rest] : lifts(node.piles[source]))
        for (uint32_t targets = taking[run->cards[0] & RANK] | open; targets; targets &= targets - 1) {
          const int target = __builtin_ctz(targets);
          if (target == source) continue;
          const Settled landed = land(node.piles[target], run);
          Node next{node.piles, at, node.dealt, uint8_t(source), uint8_t(target),
                    uint8_t(run->cards.size())};
          next.piles[source] = rest.pile, next.piles[target] = landed.pile;
          if (arrive(next, rest.finished || landed.finished, rest.turned || landed.turned, moves_left))
            return true;
        }
    if (!can_deal || (open && cards >= COLUMNS)) return false;
    Node next{{}, at, uint8_t(node.dealt + 1), 0, 0, 0};
    bool finished = false;
    for (int column = 0; column < COLUMNS; column++) {
      const Settled landed = land(node.piles[column], pile({stock[node.dealt][column]}));
      next.piles[column] = landed.pile, finished |= landed.finished;
    }
    return arrive(next, finished, true, moves_left);
  }

  bool arrive(const Node& node, bool finished, bool shows_a_card, int moves_left) {
    if (goal == RUN ? finished : gaps(node) >= wanted_gaps && node.dealt >= wanted_deals)
      return nodes.push_back(node), true;
    if (shows_a_card && !guessing) return false;
    if (moves_left && moves_needed(node) <= moves_left) remember(node);
    else cut_short = true;
    return false;
  }

  // Never too high, for a table that is not at the goal.
  int moves_needed(const Node& node) const {
    if (goal == RUN) {
      Survey survey = in_stock[node.dealt];  // a card still to come may land on its parent
      for (Pile* each : node.piles) survey.add(each->survey);
      return std::max(1, survey.moves_to_a_run());
    }
    int heads[COLUMNS], sum = 0;
    for (int column = 0; column < COLUMNS; column++) heads[column] = node.piles[column]->heads;
    if (wanted_gaps < COLUMNS) std::partial_sort(heads, heads + wanted_gaps, heads + COLUMNS);
    for (int column = 0; column < wanted_gaps; column++) sum += heads[column];
    return std::max(1, sum);
  }

  static int gaps(const Node& node) {
    return std::count_if(node.piles.begin(), node.piles.end(), [](Pile* p) { return p->cards.empty(); });
  }

  // Adds the node unless it is known. The order of the columns matters only to a deal.
  void remember(const Node& node) {
    const bool ordered = node.dealt < stock.size();
    uint64_t sum = node.dealt;
    for (Pile* each : node.piles) sum = sum * (ordered ? 31 : 1) + each->hash;
    const uint32_t hash = sum ^ sum >> 32;
    size_t slot = hash & (slots.size() - 1);
    for (; slots[slot].node >= 0; slot = (slot + 1) & (slots.size() - 1)) {
      if (slots[slot].hash != hash) continue;
      const Node& known = nodes[slots[slot].node];
      auto first = node.piles.begin(), last = node.piles.end();
      if (known.dealt == node.dealt && (ordered ? known.piles == node.piles
                                                : std::is_permutation(first, last, known.piles.begin())))
        return;
    }
    slots[slot] = {hash, int(nodes.size())};
    nodes.push_back(node);
    if (2 * nodes.size() > slots.size()) grow();
  }

  void grow() {
    std::vector<Slot> old(4 * slots.size());
    old.swap(slots);
    for (Slot each : old) {
      if (each.node < 0) continue;
      size_t slot = each.hash & (slots.size() - 1);
      while (slots[slot].node >= 0) slot = (slot + 1) & (slots.size() - 1);
      slots[slot] = each;
    }
  }

  Pile* pile(const Cards& cards) {
    auto [found, is_new] = piles.try_emplace(cards);
    Pile& made = found->second;
    if (!is_new) return &made;
    made.cards = cards, made.hash = random();
    int pieces[SUITS] = {}, all_pieces = 0;
    for (int row = cards.size() - 1; row >= 0; row--) {
      if (cards[row] > HIDDEN && !guessing) return made.heads = NEVER, &made;
      const int suit = cards[row] % HIDDEN / 16, joined = is_joined(cards, row);
      made.survey.note(cards[row], all_pieces - pieces[suit], joined);
      pieces[suit] += !joined, all_pieces += !joined;
      made.heads += !joined && (cards[row] & RANK) != KING;  // a king can leave in its run
    }
    return &made;
  }

  Settled settle(Cards cards) {
    Settled settled;
    while (movable(cards) == KING) cards.resize(cards.size() - KING), settled.finished = true;
    if (!cards.empty() && cards.back() > HIDDEN) cards.back() -= HIDDEN, settled.turned = true;
    settled.pile = pile(cards);
    return settled;
  }

  const std::vector<Lift>& lifts(Pile* from) {
    const Cards& cards = from->cards;
    if (from->lifts.empty())
      for (int count = movable(cards); count; count--) {
        const size_t first = cards.size() - count;
        from->lifts.push_back({pile(cards.substr(first)), settle(cards.substr(0, first))});
      }
    return from->lifts;
  }

  Settled land(Pile* onto, Pile* run) {
    for (auto& [known, landed] : onto->landings)
      if (known == run) return landed;
    return onto->landings.emplace_back(run, settle(onto->cards + run->cards)).second;
  }

  struct Slot {
    uint32_t hash = 0;
    int node = -1;
  };

  const Goal goal;
  const bool guessing;
  const size_t budget;
  Node start{};
  std::vector<Cards> stock;
  std::vector<Survey> in_stock;  // by the number of deals made
  int wanted_gaps = 0, wanted_deals = 0;
  std::mt19937_64 random;
  std::unordered_map<Cards, Pile> piles;
  std::vector<Node> nodes;
  std::vector<Slot> slots;
  bool cut_short = false;  // the limit has left a table out
};

}  // namespace

extern "C" int shortest(const char* cards, int deals, int goal, int guessing, int most_moves,
                        int budget, uint8_t (*line)[3]) {
  Search search(Goal(goal), guessing, budget);
  search.lay_out(cards, deals);
  return search.shortest(most_moves, line);
}
