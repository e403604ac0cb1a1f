#pragma once

#include <lodestar/problems/tsp/distances.hpp>
#include <lodestar/problems/tsp/tour_ring.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace lodestar::detail {

/// Held and Karp's lower bound on the way from one place, through all those left, to the tour's
/// end.
///
/// That way is a spanning tree of the cities left, plus an edge in and an edge out; so it is no
/// shorter than the shortest such shape. A toll for leaving or entering a city adds the same to
/// every way, but not to every tree. Raising the tolls of cities that the tree uses too often
/// makes it more like a way, and the bound higher.
class held_karp {
 public:
  /// Tolls for leaving each city, then, if the distances are asymmetric, those for entering it.
  using tolls = std::vector<double>;

  static tolls no_tolls(const tour_ring& ring) {
    return tolls(ring.size() * (ring.symmetric() ? 1 : 2));
  }

  /// Borrows its arguments. `left` must not be empty.
  held_karp(const tour_ring& ring, std::size_t from, std::span<const std::size_t> left)
      : ring_(ring), from_(from), left_(left), entering_(ring.symmetric() ? 0 : ring.size()) {}

  /// Improves `best_tolls` by subgradient ascent, and returns their bound. It stops early on
  /// reaching `enough`, which also sets the size of the steps.
  double ascend(tolls& best_tolls, double enough, std::size_t rounds) {
    tolls current = best_tolls;
    std::vector<double> direction(current.size());
    // Strides shrink steadily; a long ascent can afford to end with very fine ones.
    const auto count = static_cast<double>(rounds);
    const double decay = std::pow(count > 100 ? 0.001 : 0.3, 1 / count);
    double stride = 1.5;
    double best = 0;
    for (std::size_t round = 0; round < rounds; ++round, stride *= decay) {
      const double bound = bound_under(current);
      if (bound > best) {
        best = bound;
        best_tolls = current;
      }
      const bool is_a_way = std::ranges::all_of(overuse_, [](int extra) { return extra == 0; });
      if (is_a_way || rounded(best) >= enough) break;

      double squared_norm = 0;
      for (std::size_t i = 0; i < direction.size(); ++i) {
        direction[i] = overuse_[i] + 0.6 * direction[i];  // momentum damps the zigzag
        squared_norm += direction[i] * direction[i];
      }
      const double step = stride * (enough - bound) / (std::max)(squared_norm, 1.0);
      for (std::size_t i = 0; i < current.size(); ++i) current[i] += step * direction[i];
    }
    return rounded(best);
  }

 private:
  struct arc {
    double cost;
    std::size_t from, to;
  };

  /// A city not yet in the tree, and its cheapest arc to or from a city that is.
  struct outsider {
    std::size_t city;
    arc link;
  };

  double rounded(double bound) const {
    return ring_.distances().whole() ? std::ceil(bound) : bound;
  }

  /// The shortest shape, by Prim's algorithm, less the tolls that any way pays. Fills `overuse_`.
  double bound_under(const tolls& toll) {
    overuse_.assign(toll.size(), 0);
    double sum = 0;
    double magnitude = 0;
    const auto add = [&](double term) {
      sum += term;
      magnitude += std::abs(term);
    };
    const auto take = [&](const arc& chosen) {
      add(chosen.cost);
      ++overuse_[chosen.from];
      ++overuse_[chosen.to + entering_];
    };
    const auto offer = [&](arc& cheapest, std::size_t from, std::size_t to, double distance) {
      const double cost = distance + toll[from] + toll[to + entering_];
      if (cost < cheapest.cost) cheapest = {cost, from, to};
    };
    const city_distances& between = ring_.distances();  // quicker, and enough inside the tree

    constexpr arc no_arc{std::numeric_limits<double>::infinity(), 0, 0};
    arc first = no_arc;
    arc last = no_arc;
    outside_.clear();
    for (const std::size_t city : left_) {
      offer(first, from_, city, ring_(from_, city));
      offer(last, city, ring_.last(), ring_(city, ring_.last()));
      outside_.push_back({city, no_arc});
    }
    take(first);
    take(last);
    for (auto nearest = outside_.begin(); outside_.size() > 1; take(nearest->link)) {
      const std::size_t joined = nearest->city;
      *nearest = outside_.back();
      outside_.pop_back();
      double lowest = no_arc.cost;
      for (auto other = outside_.begin(); other != outside_.end(); ++other) {
        offer(other->link, joined, other->city, between(joined, other->city));
        if (entering_ != 0) offer(other->link, other->city, joined, between(other->city, joined));
        if (other->link.cost < lowest) {
          lowest = other->link.cost;
          nearest = other;
        }
      }
    }

    const auto refund = [&](std::size_t which) {
      add(-toll[which]);
      --overuse_[which];
    };
    refund(from_);
    refund(ring_.last() + entering_);
    for (const std::size_t city : left_) {
      refund(city);
      refund(city + entering_);
    }
    return sum - 1e-12 * magnitude;  // rounding errors must not lift the bound past the truth
  }

  const tour_ring& ring_;
  std::size_t from_;
  std::span<const std::size_t> left_;
  std::size_t entering_;      // where the tolls for entering begin
  std::vector<int> overuse_;  // how much more often the shape pays each toll than a way does
  std::vector<outsider> outside_;
};

}  // namespace lodestar::detail
