// Exams into time slots, so that few students have two at once. Only the last state matters, so it
// is changed in place.

#include <lodestar/lodestar.hpp>

#include <cstddef>
#include <iostream>
#include <vector>

struct timetable {
  using state_type = std::vector<int>;  // each exam's slot
  struct move_type {
    std::size_t exam;
    int slot;
  };

  std::vector<std::vector<std::size_t>>
      others;  // for each exam: the other, for each of its students
  int slot_count;

  state_type start() const { return state_type(others.size()); }
  void apply(state_type& s, move_type move) const { s[move.exam] = move.slot; }

  move_type random_move(const state_type& s, auto& random) const {
    return {random.below(s.size()), random.below(slot_count)};
  }

  int objective(const state_type& s) const {
    int twice = 0;
    for (std::size_t exam = 0; exam < s.size(); ++exam) twice += clashes(s, exam, s[exam]);
    return twice / 2;
  }

  /// Optional, and much quicker than the objective of a changed copy.
  int delta(const state_type& s, move_type move) const {
    return clashes(s, move.exam, move.slot) - clashes(s, move.exam, s[move.exam]);
  }

  int clashes(const state_type& s, std::size_t exam, int slot) const {
    int count = 0;
    for (const std::size_t other : others[exam]) count += s[other] == slot ? 1 : 0;
    return count;
  }
};

int main() {
  constexpr std::size_t exams = 60;
  timetable term{std::vector<std::vector<std::size_t>>(exams), 4};
  lodestar::random_bits random;
  for (int student = 0; student < 500; ++student) {
    const std::size_t first = random.below(exams);
    const std::size_t second = (first + 1 + random.below(exams - 1)) % exams;
    term.others[first].push_back(second);
    term.others[second].push_back(first);
  }

  const auto climbed = lodestar::optimize(term, lodestar::hill_climbing{});
  const auto annealed = lodestar::optimize(term, lodestar::simulated_annealing{});
  std::cout << "clashes: " << climbed.objective << " by climbing, " << annealed.objective
            << " by annealing\n";
  return annealed.objective < climbed.objective ? 0 : 1;
}
