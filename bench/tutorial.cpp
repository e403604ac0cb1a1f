// The tutorial's robot, with each way of writing its state.

#include "support/harness.hpp"

#include <lodestar/algorithms/astar.hpp>

#include <boost/container/static_vector.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <random>
#include <vector>

namespace lodestar::bench {
namespace {

struct spot {
  int x, y;
  bool operator==(const spot&) const = default;
};

int distance(spot a, spot b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

struct room {
  static constexpr int side = 16;
  static constexpr std::size_t crumb_count = 15;
  std::vector<spot> crumbs;

  room() {
    for (std::mt19937 random(1); crumbs.size() < crumb_count;) {
      const spot next{static_cast<int>(random() % side), static_cast<int>(random() % side)};
      if (std::ranges::count(crumbs, next) == 0) crumbs.push_back(next);
    }
  }

  static void for_each_neighbour(spot at, std::invocable<spot> auto visit) {
    for (const auto [x, y] : std::array<spot, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}) {
      const spot to{at.x + x, at.y + y};
      if (std::min(to.x, to.y) >= 0 && std::max(to.x, to.y) < side) visit(to);
    }
  }
};

template <std::ranges::range Crumbs, bool HasScratch>
struct robot : room {
  struct state_type {
    spot at;
    Crumbs left;
  };

  state_type start() const { return {{0, 0}, {crumbs.begin(), crumbs.end()}}; }
  static bool is_goal(const state_type& s) { return s.left.empty(); }

  static int heuristic(const state_type& s) {
    int farthest = 0;
    for (const spot crumb : s.left) farthest = std::max(farthest, distance(s.at, crumb));
    return farthest;
  }

  static void successors(const state_type& s, successor_sink auto yield) {
    const auto move = [&](state_type& next, spot to) {
      next.at = to;
      next.left.erase(std::remove(next.left.begin(), next.left.end(), to), next.left.end());
      yield(next);
    };
    if constexpr (HasScratch) {
      for_each_neighbour(s.at, [&, next = s](spot to) mutable {
        move(next, to);
        if (next.left.size() != s.left.size()) next.left = s.left;
      });
    } else {
      for_each_neighbour(s.at, [&](spot to) {
        state_type next = s;
        move(next, to);
      });
    }
  }
};

struct masked_robot : room {
  struct state_type {
    spot at;
    unsigned left;
  };

  std::array<std::array<unsigned, side>, side> bits{};

  explicit masked_robot(const room& dirty) : room(dirty) {
    for (std::size_t n = 0; n < crumb_count; ++n) {
      bits[std::size_t(crumbs[n].y)][std::size_t(crumbs[n].x)] = 1U << n;
    }
  }

  static state_type start() { return {{0, 0}, (1U << crumb_count) - 1}; }
  static bool is_goal(state_type s) { return s.left == 0; }

  int heuristic(state_type s) const {
    int farthest = 0;
    for (; s.left != 0; s.left &= s.left - 1) {
      farthest = std::max(farthest, distance(s.at, crumbs[std::size_t(std::countr_zero(s.left))]));
    }
    return farthest;
  }

  void successors(state_type s, successor_sink auto yield) const {
    for_each_neighbour(s.at, [&](spot to) {
      yield(state_type{to, s.left & ~bits[std::size_t(to.y)][std::size_t(to.x)]});
    });
  }
};

template <problem Robot>
answer sweep(const room& dirty) {
  return answer_of(solve(Robot{dirty}));
}

const cases tutorial([] {
  using fixed = boost::container::static_vector<spot, room::crumb_count>;
  race("tutorial", "15 crumbs", [] { return room{}; })
      .peer("a copy for each child", sweep<robot<std::vector<spot>, false>>)
      .add("one scratch copy", sweep<robot<std::vector<spot>, true>>)
      .add("fixed capacity", sweep<robot<fixed, true>>)
      .add("bit mask", sweep<masked_robot>);
});

}  // namespace
}  // namespace lodestar::bench
