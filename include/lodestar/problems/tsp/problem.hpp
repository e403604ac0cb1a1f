#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/boost_hash.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/tsp/distances.hpp>
#include <lodestar/problems/tsp/held_karp.hpp>
#include <lodestar/problems/tsp/nearest_neighbour.hpp>
#include <lodestar/problems/tsp/tour.hpp>
#include <lodestar/problems/tsp/tour_ring.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <ostream>
#include <span>
#include <utility>
#include <vector>

namespace lodestar {

/// The salesman part-way round: where he is, and where he has been, in whatever order.
class partial_tour {
 public:
  /// The number of cities if he `is_anywhere()`.
  std::size_t city() const { return city_; }
  /// Whether he is in no city: before the free start of an open tour, or after its free end.
  bool is_anywhere() const { return city_ == behind_->cities.size(); }
  /// Whether he has been in `city` and gone on.
  bool has_left(std::size_t city) const { return behind_->cities[city]; }

  /// Its part of what it shares with its siblings, the allocator's own bytes included.
  std::size_t heap_bytes() const {
    if (!behind_) return 0;  // moved from
    const std::size_t shared = sizeof(trail) + 56 + behind_->cities.size() / 8;
    return shared / static_cast<std::size_t>(behind_.use_count());
  }

  bool operator==(const partial_tour& other) const {
    return city_ == other.city_ && behind_->hash == other.behind_->hash &&
           behind_->cities == other.behind_->cities;
  }
  bool operator<(const partial_tour& other) const {
    return city_ != other.city_ ? city_ < other.city_ : behind_->cities < other.behind_->cities;
  }

  /// Prints as "2{0,4}": in city 2, having left cities 0 and 4. Anywhere is "*".
  friend std::ostream& operator<<(std::ostream& out, const partial_tour& state) {
    (state.is_anywhere() ? out << '*' : out << state.city_) << '{';
    const char* separator = "";
    for (std::size_t city = 0; city < state.behind_->cities.size(); ++city) {
      if (state.has_left(city)) out << std::exchange(separator, ",") << city;
    }
    return out << '}';
  }

 private:
  friend class tsp;

  /// The successors of a state all share one, so that an expansion takes O(n) memory.
  struct trail {
    std::vector<bool> cities;
    std::size_t count = 0;  // of the steps taken
    std::size_t hash = 0;   // of the cities
  };

  partial_tour(std::shared_ptr<const trail> behind, std::size_t city, double travelled)
      : behind_(std::move(behind)), city_(city), travelled_(travelled) {}

  std::shared_ptr<const trail> behind_;
  std::size_t city_;
  double travelled_;  // not part of its identity: it only tells the bound when to stop trying
};

/// The travelling salesman as a search problem: from city 0, one city a step, and home again.
/// `open` gives the problem without the way home.
class tsp {
 public:
  using state_type = partial_tour;
  using cost_type = double;

  explicit tsp(city_distances distances) : ring_(std::move(distances), 0, 0) {}

  static tsp from_locations(std::vector<location> locations, metric rule = metric::euclidean) {
    return tsp(city_distances(std::move(locations), rule));
  }
  /// `matrix[from][to]` need not equal `matrix[to][from]`. The diagonal is ignored.
  static tsp from_matrix(const std::vector<std::vector<double>>& matrix) {
    return tsp(city_distances(matrix));
  }

  /// The same cities, for a tour that does not return: `cities.open({.from = 0})`.
  tsp open(tour_ends ends = {}) const {
    detail::require(ends.from.value_or(0) < size(),
                    "the start of the tour is not one of the cities");
    detail::require(ends.to.value_or(0) < size(), "the end of the tour is not one of the cities");
    detail::require(!ends.from || ends.from != ends.to || size() == 1,
                    "an open tour cannot end in the city where it starts");
    const std::size_t anywhere = ring_.anywhere();
    return tsp({distances(), ends.from.value_or(anywhere), ends.to.value_or(anywhere)}, unknown);
  }

  std::size_t size() const { return distances().size(); }
  const city_distances& distances() const { return ring_.distances(); }
  bool is_round_trip() const { return ring_.is_round_trip(); }
  /// For the library's own methods.
  const detail::tour_ring& ring() const { return ring_; }

  /// The length of the tour through `cities`, which must list every city once, and have any fixed
  /// ends in their places.
  double length(std::span<const std::size_t> cities) const {
    if (is_round_trip()) return distances().length(cities);
    const double total = distances().open_length(cities);
    detail::require(ring_.first() == ring_.anywhere() || ring_.first() == cities.front(),
                    "the tour must begin with its fixed start");
    detail::require(ring_.last() == ring_.anywhere() || ring_.last() == cities.back(),
                    "the tour must finish with its fixed end");
    return total;
  }

  /// The same problem, told that some tour has this length. Its heuristic gets stronger and
  /// quicker, and stays admissible whatever the value.
  tsp knowing(double tour_length) const {
    detail::require(tour_length >= 0, "a tour's length cannot be negative");
    return {ring_, tour_length};
  }

  /// The tour through `cities`, measured. A round trip is turned to begin with city 0.
  tour tour_through(std::vector<std::size_t> cities) const {
    if (is_round_trip()) std::ranges::rotate(cities, std::ranges::find(cities, 0U));
    const double total = length(cities);
    return {.cities = std::move(cities), .length = total};
  }

  /// The tour that a search's path stands for.
  tour tour_of(std::span<const partial_tour> path) const {
    std::vector<std::size_t> cities;
    for (const partial_tour& state : path) {
      const bool is_home_again = is_round_trip() && is_goal(state);
      if (!is_home_again && !state.is_anywhere()) cities.push_back(state.city());
    }
    return tour_through(std::move(cities));
  }

  partial_tour start() const {
    return {std::make_shared<const trail>(trail{std::vector<bool>(size())}), ring_.first(), 0};
  }

  bool is_goal(const partial_tour& state) const { return state.behind_->count == steps(); }

  void successors(const partial_tour& state, successor_sink auto yield) const {
    if (is_goal(state)) return;
    const auto behind = std::make_shared<trail>(*state.behind_);
    if (!state.is_anywhere()) behind->cities[state.city_] = true;
    ++behind->count;
    behind->hash = std::hash<std::vector<bool>>{}(behind->cities);
    const auto go_to = [&](std::size_t city) {
      const double step = ring_(state.city_, city);
      return yield(partial_tour(behind, city, state.travelled_ + step), step);
    };
    if (behind->count == steps()) go_to(ring_.last());
    for (std::size_t city = 0; city < size(); ++city) {
      if (!behind->cities[city] && city != ring_.last() && !go_to(city)) return;
    }
  }

  /// Held and Karp's bound on the rest of the tour, as far as it can be afforded.
  double heuristic(const partial_tour& state) const {
    if (state.behind_->count + 1 >= steps()) return ring_(state.city_, ring_.last());
    if (size() > max_bounded_cities()) return 0;
    if (state.behind_->count == 0) return survey().bound;
    const std::size_t left = steps() - state.behind_->count - 1;
    // Each of `left` siblings runs rounds of `left` squared steps.
    const std::size_t rounds = (std::min)(max_rounds, effort / left / left / left);
    if (rounds == 0) return 0;
    const overview& all = survey();
    detail::held_karp::tolls tolls = all.tolls;
    return detail::held_karp(all.ring, state.city_, cities_left(state))
        .ascend(tolls, all.target - state.travelled_, rounds);
  }

  std::size_t hash(const partial_tour& state) const {
    std::size_t seed = state.behind_->hash;
    boost::hash_combine(seed, state.city_);
    return seed;
  }

 private:
  using trail = partial_tour::trail;

  // These keep an expansion within some tens of milliseconds, so that limits are noticed.
  static constexpr std::size_t effort = 30'000'000;
  static constexpr std::size_t max_rounds = 30;
  static constexpr std::size_t max_tabulated_cities = 1'000;

  tsp(detail::tour_ring ring, double known_length)
      : ring_(std::move(ring)), known_length_(known_length) {}

  /// From the start to the goal: every edge of the ring but a fixed one.
  std::size_t steps() const { return ring_.size() - (ring_.first() == ring_.last() ? 0 : 1); }

  std::size_t max_bounded_cities() const {
    return detail::on_globe(distances().rule()) ? max_tabulated_cities : 5'000;
  }

  /// The bound on the whole tour. Every other state's bound sets out from its tolls.
  struct overview {
    detail::tour_ring ring;
    detail::held_karp::tolls tolls;
    double target;
    double bound;
  };

  struct lazy_overview {
    std::once_flag made;
    std::optional<overview> value;
  };

  /// Made on first use, since `greedy` and `improve` never need it.
  const overview& survey() const {
    std::call_once(overview_->made, [this] {
      const city_distances quick =
          size() <= max_tabulated_cities ? distances().tabulated() : distances();
      overview all{{quick, ring_.first(), ring_.last()},
                   detail::held_karp::no_tolls(ring_),
                   known_length_,
                   0};
      if (all.target == unknown) all.target = length(detail::nearest_neighbour_by_scan(ring_));
      // Clustered cities need many rounds: a whole cluster's tolls must drift, in small steps.
      const std::size_t pairs = size() * size();
      const std::size_t rounds = (std::min)(2 * effort / pairs, 4 * pairs);
      all.bound = detail::held_karp(all.ring, ring_.first(), cities_left(start()))
                      .ascend(all.tolls, all.target, rounds);
      overview_->value = std::move(all);
    });
    return *overview_->value;
  }

  std::vector<std::size_t> cities_left(const partial_tour& state) const {
    std::vector<std::size_t> left;
    left.reserve(size() - state.behind_->count);
    for (std::size_t city = 0; city < size(); ++city) {
      if (city != state.city_ && city != ring_.last() && !state.has_left(city))
        left.push_back(city);
    }
    return left;
  }

  static constexpr double unknown = std::numeric_limits<double>::infinity();

  detail::tour_ring ring_;
  double known_length_ = unknown;
  std::shared_ptr<lazy_overview> overview_ = std::make_shared<lazy_overview>();
};

}  // namespace lodestar
