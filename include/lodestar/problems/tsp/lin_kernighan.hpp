#pragma once

#include <lodestar/core/random.hpp>
#include <lodestar/problems/tsp/neighbour_lists.hpp>
#include <lodestar/problems/tsp/reversible_tour.hpp>
#include <lodestar/problems/tsp/tour_ring.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Shortens a tour with Lin and Kernighan's chains of moves, each link a 2-opt or 3-opt move
/// (Or-opt is among the latter). With Lin and Kernighan's names, a link takes the edges t1-t2,
/// t3-t4 and t5-t6 out of the tour and puts t2-t3, t4-t5 and t6-t1 in. If that gains nothing, the
/// next link starts by taking t6-t1 out again.
class lin_kernighan {
 public:
  /// `order` lists the places of `ring`, at least three.
  lin_kernighan(const tour_ring& ring, std::span<const std::size_t> order)
      : ring_(ring),
        neighbours_(ring),
        tour_(order),
        waiting_(order.begin(), order.end()),
        is_waiting_(order.size(), true) {}

  /// Applies improving chains until there is none, or until `stop()`.
  void descend(std::predicate auto stop) {
    while (!waiting_.empty() && !stop()) {
      improve_next_waiting();
      reversals_.clear();
    }
  }

  /// Disturbs the tour around a random city and repairs it. Keeps the outcome unless it is longer.
  void kick(random_bits& random) {
    double gain = double_bridge(random);
    while (!waiting_.empty()) gain += improve_next_waiting();
    if (gain < 0) undo_to(0);
    reversals_.clear();
  }

  std::vector<std::size_t> order() const { return tour_.cities(); }

 private:
  static constexpr int max_links = 10;

  using edge = std::pair<std::size_t, std::size_t>;

  enum class shape {
    one_reversal,   // t1 [t2 t4] t3: plain 2-opt, with t5 and t6 unused
    two_reversals,  // that, and then a second 2-opt move from t4
    both_in_place,  // t1 [t2 t6] [t5 t3] t4, each stretch reversed
    swap,           // t1 [t2 t5] [t6 t3] t4, the stretches changing places
  };

  struct link {
    shape kind;
    std::size_t t2, t3, t4, t5, t6;
    double gain;  // of the whole chain, before it pays for t6-t1
  };

  // Moves are written for one direction of travel; these four turn them round for the other.
  std::size_t after(std::size_t city) const {
    return forwards_ ? tour_.next(city) : tour_.previous(city);
  }
  std::size_t before(std::size_t city) const {
    return forwards_ ? tour_.previous(city) : tour_.next(city);
  }
  auto stretch(std::size_t from, std::size_t to) const {
    return forwards_ ? tour_.stretch(from, to) : tour_.stretch(to, from);
  }
  void reverse(std::size_t first, std::size_t last) {
    if (!forwards_) std::swap(first, last);
    tour_.reverse(first, last);
    reversals_.emplace_back(first, last);
  }

  void undo_to(std::size_t count) {
    for (; reversals_.size() > count; reversals_.pop_back()) {
      tour_.reverse(reversals_.back().second, reversals_.back().first);
    }
  }

  void wake(std::size_t city) {
    if (!is_waiting_[city]) waiting_.push_back(city);
    is_waiting_[city] = true;
  }

  double improve_next_waiting() {
    const std::size_t t1 = waiting_.front();
    waiting_.pop_front();
    is_waiting_[t1] = false;
    // Going backwards, every edge put in leaves t2, t4 or t6, as one-way neighbour lists need.
    forwards_ = false;
    const double gain = chain_from(t1);
    if (gain > 0 || !ring_.symmetric()) return gain;
    forwards_ = true;
    return chain_from(t1);
  }

  /// Returns what the chain gained: 0 if it was taken back.
  double chain_from(std::size_t t1) {
    if (ring_.is_fixed(t1, after(t1))) return 0;
    const std::size_t checkpoint = reversals_.size();
    put_in_.clear();
    double gain = ring_(after(t1), t1);
    noise_ = rounding_in(gain);
    for (int links = 1; const std::optional<link> move = best_link(t1, gain); ++links) {
      noise_ += rounding_in(ring_(move->t4, move->t3) + move->gain);
      gain = move->gain;
      const double closed = gain - ring_(move->t6, t1);
      if (closed <= noise_ && links == max_links) break;
      apply(*move);
      if (closed <= noise_) continue;
      for (const auto& [first, last] : std::span(reversals_).subspan(checkpoint)) {
        for (const std::size_t city : {first, last}) wake(city);
      }
      for (const auto& [from, to] : put_in_) wake(to);
      wake(t1);
      return closed;
    }
    undo_to(checkpoint);
    return 0;
  }

  /// A chain is judged by the size of its own sums, so one forbidden road blurs no other chain.
  double rounding_in(double sum) const { return ring_.distances().whole() ? 0 : 1e-13 * sum; }

  /// The first link that shortens the tour, or else the one that leaves the most gain to spend.
  std::optional<link> best_link(std::size_t t1, double gain) {
    std::optional<link> best;
    const auto settles = [&](const link& move) {
      const bool shortens = move.gain - ring_(move.t6, t1) > noise_;
      const bool promising = move.kind != shape::one_reversal && (!best || move.gain > best->gain);
      if (!(shortens || promising) || ring_.is_fixed(move.t5, move.t6)) return false;
      // A step to anywhere is free, so it would always look best, and draw every chain to the ends.
      const bool moves_an_end = move.t3 == ring_.anywhere() || move.t5 == ring_.anywhere();
      if (shortens || (!moves_an_end && !was_put_in(move.t5, move.t6))) best = move;
      return shortens;
    };
    const bool may_reverse = ring_.symmetric();
    const std::size_t t2 = after(t1);
    const std::size_t after_t2 = after(t2);
    for (const auto [to_t3, t3] : neighbours_.of(t2)) {
      if (to_t3 >= gain) break;
      if (t3 == t1 || t3 == after_t2) continue;
      const auto from_t2_to_t3 = stretch(t2, t3);
      for (const bool reverses : {true, false}) {
        if (reverses && !may_reverse) continue;
        const std::size_t t4 = reverses ? before(t3) : after(t3);
        if (was_put_in(t3, t4) || ring_.is_fixed(t3, t4)) continue;
        const double at_t4 = gain - to_t3 + ring_(t4, t3);
        if (reverses && settles({shape::one_reversal, t2, t3, t4, t3, t4, at_t4})) return best;

        for (const auto [to_t5, t5] : neighbours_.of(t4)) {
          if (to_t5 >= at_t4) break;
          const auto settles_at = [&](shape kind, std::size_t t6) {
            return t6 != t4 && settles({kind, t2, t3, t4, t5, t6, at_t4 - to_t5 + ring_(t6, t5)});
          };
          if (t5 == t3 || t5 == t1) continue;
          const bool inside = from_t2_to_t3(t5);
          if (reverses) {
            if (settles_at(shape::two_reversals, inside ? after(t5) : before(t5))) return best;
          } else if (inside) {
            if (settles_at(shape::swap, after(t5))) return best;
            if (may_reverse && t5 != t2 && settles_at(shape::both_in_place, before(t5)))
              return best;
          }
        }
      }
    }
    return best;
  }

  /// A chain never takes out an edge that it put in, or it could go round in circles.
  bool was_put_in(std::size_t a, std::size_t b) const {
    return std::ranges::any_of(put_in_, [&](edge e) { return e == edge{a, b} || e == edge{b, a}; });
  }

  void apply(const link& move) {
    const auto [kind, t2, t3, t4, t5, t6, gain] = move;
    if (kind == shape::swap) {
      reverse(t2, t5);
      reverse(t6, t3);
      reverse(t5, t6);
    } else if (kind == shape::both_in_place) {
      reverse(t2, t6);
      reverse(t5, t3);
    } else {
      reverse(t2, t4);
      reverse(t4, t6);
    }
    put_in_.emplace_back(t2, t3);
    put_in_.emplace_back(t4, t5);
  }

  /// Turns stretches A B C D into A D C B, which no chain can undo. The four cuts are close
  /// together, found by a random walk over the neighbour lists. Returns the gain, mostly negative.
  double double_bridge(random_bits& random) {
    forwards_ = true;
    std::array<std::size_t, 4> ends{};
    std::size_t walker = random.below(ring_.distances().size());
    for (std::size_t& end : ends) {
      for (int step = 0; step < 10; ++step) {
        const auto choices = neighbours_.cities_near(walker);
        walker = choices[random.below(choices.size())].city;
      }
      end = walker;
    }
    std::sort(ends.begin() + 1, ends.end(),
              [&](std::size_t a, std::size_t b) { return !tour_.between(ends[0], b, a); });
    if (std::ranges::adjacent_find(ends) != ends.end()) return 0;
    const auto cuts_fixed_edge = [&](std::size_t end) { return ring_.is_fixed(end, after(end)); };
    if (std::ranges::any_of(ends, cuts_fixed_edge)) return 0;

    std::array<std::size_t, 4> starts{};
    std::ranges::transform(ends, starts.begin(), [&](std::size_t end) { return after(end); });
    double gain = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      gain += ring_(ends[i], starts[i]) - ring_(ends[i], starts[(i + 2) % 4]);
      wake(ends[i]);
      wake(starts[i]);
    }
    for (std::size_t i = 0; i < 3; ++i) reverse(starts[i], ends[i + 1]);
    reverse(ends[1], starts[2]);
    return gain;
  }

  tour_ring ring_;
  neighbour_lists neighbours_;
  reversible_tour tour_;
  std::deque<std::size_t> waiting_;  // cities whose edges changed since a chain last failed there
  std::vector<bool> is_waiting_;
  std::vector<edge> reversals_;  // that may still be undone
  std::vector<edge> put_in_;     // by the current chain
  double noise_ = 0;             // smaller gains of that chain may be rounding errors
  bool forwards_ = true;
};

}  // namespace lodestar::detail
