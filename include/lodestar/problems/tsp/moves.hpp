#pragma once

#include <lodestar/core/random.hpp>
#include <lodestar/problems/tsp/neighbour_lists.hpp>
#include <lodestar/problems/tsp/problem.hpp>
#include <lodestar/problems/tsp/reversible_tour.hpp>
#include <lodestar/problems/tsp/tour.hpp>
#include <lodestar/problems/tsp/tour_ring.hpp>
#include <lodestar/state/hash.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <utility>

namespace lodestar {

/// The travelling salesman for `optimize`: a whole tour, and moves that join near cities.
class tour_moves {
 public:
  using state_type = detail::reversible_tour;

  /// It cuts the tour after `x`, `y` and `z`, and the two stretches between change places. If `z`
  /// is `y`, the one stretch is reversed: that is 2-opt. If all are equal it does nothing.
  struct move_type {
    std::size_t x, y, z;
    std::size_t cities;  ///< stands for the set of those at the cuts

    /// So a move equals the one that undoes it, and tabu search bars that too.
    bool operator==(const move_type& other) const { return cities == other.cities; }
  };

  /// It first finds each city's neighbours. If `cancel` ends that, only `start` may be called.
  tour_moves(tsp problem, const tour& start, const std::function<bool()>& cancel = nullptr)
      : problem_(std::move(problem)),
        start_(ring().order_of(problem_.tour_through(start.cities).cities)),
        neighbours_(std::make_shared<detail::neighbour_lists>(ring())) {
    for (std::size_t place = 0; place < ring().size() && !(cancel && cancel()); ++place) {
      neighbours_->of(place);
    }
  }

  tour tour_of(const state_type& order) const {
    return problem_.tour_through(ring().cities_of(order.cities()));
  }

  const state_type& start() const { return start_; }
  double objective(const state_type& order) const {
    return problem_.length(ring().cities_of(order.cities()));
  }

  double delta(const state_type& order, const move_type& move) const {
    const auto [x, y, z, cities] = move;
    const detail::tour_ring& d = ring();
    if (x == y) return 0;
    const std::size_t after_x = order.next(x);
    const std::size_t after_y = order.next(y);
    const double taken_out = d(x, after_x) + d(y, after_y);
    if (z == y) return d(x, y) + d(after_x, after_y) - taken_out;
    const std::size_t after_z = order.next(z);
    return d(x, after_y) + d(y, after_z) + d(z, after_x) - (taken_out + d(z, after_z));
  }

  static void apply(state_type& order, const move_type& move) {
    const auto [x, y, z, cities] = move;
    if (x == y) return;
    const std::size_t after_x = order.next(x);
    const std::size_t after_y = order.next(y);
    order.reverse(after_x, y);
    if (z == y) return;
    order.reverse(after_y, z);
    order.reverse(y, after_y);
  }

  move_type random_move(const state_type& order, random_bits& random) const {
    const std::size_t city = random.below(ring().size());
    const std::uint64_t bits = random();
    const std::size_t kind = ring().symmetric() ? bits % kinds : swap;
    return move_at(order, city, kind, (bits >> 16 & 0xffff) % list_length,
                   (bits >> 32) % list_length);
  }

  /// Swaps are listed only among the nearest few.
  void moves(const state_type& order, std::predicate<const move_type&> auto yield) const {
    const auto offer = [&](const move_type& move) { return move.x == move.y || yield(move); };
    for (std::size_t city = 0; city < ring().size(); ++city) {
      for (std::size_t first = 0; first < list_length; ++first) {
        for (std::size_t kind = 0; kind < swap && ring().symmetric(); ++kind) {
          if (!offer(move_at(order, city, kind, first, 0))) return;
        }
        for (std::size_t second = 0; first + second < 6; ++second) {
          if (!offer(move_at(order, city, swap, first, second))) return;
        }
      }
    }
  }

  std::size_t hash(const state_type& order) const {
    std::size_t sum = 0;
    for (std::size_t place = 0; place < ring().size(); ++place) {
      const std::size_t next = order.next(place);
      sum += ring().symmetric() && next < place ? hash_members(next, place)
                                                : hash_members(place, next);
    }
    return sum;
  }

 private:
  enum : std::size_t { reverse_after, reverse_before, swap, kinds };
  static constexpr std::size_t list_length = detail::neighbour_lists::list::static_capacity;

  const detail::tour_ring& ring() const { return problem_.ring(); }

  /// The move that joins `city` to its neighbour of rank `first`. A swap also joins the city that
  /// this frees to its neighbour of rank `second`. Where there is no such move, it does nothing.
  move_type move_at(const state_type& order, std::size_t city, std::size_t kind, std::size_t first,
                    std::size_t second) const {
    constexpr move_type nothing{};
    const auto& around = neighbours_->of(city);
    if (first >= around.size()) return nothing;
    const std::size_t other = around[first].city;
    const std::size_t x = kind == reverse_before ? order.previous(city) : city;
    const std::size_t y = kind == reverse_after ? other : order.previous(other);
    std::size_t z = y;
    if (kind == swap) {
      const auto& around_y = neighbours_->of(y);
      if (second >= around_y.size()) return nothing;
      z = order.previous(around_y[second].city);
      if (z == x || z == y || !order.between(y, z, x)) return nothing;
    } else if (order.next(x) == y || order.next(y) == x) {
      return nothing;
    }
    const auto is_fixed = [&](std::size_t place) {
      return ring().is_fixed(place, order.next(place));
    };
    if (!ring().is_round_trip() && (is_fixed(x) || is_fixed(y) || is_fixed(z))) return nothing;
    const auto at_cut = [&](std::size_t place) {
      return hash_members(place) + hash_members(order.next(place));
    };
    return {x, y, z, at_cut(x) + at_cut(y) + (z == y ? 0 : at_cut(z))};
  }

  tsp problem_;
  state_type start_;
  std::shared_ptr<detail::neighbour_lists> neighbours_;  // full, so only read
};

}  // namespace lodestar
