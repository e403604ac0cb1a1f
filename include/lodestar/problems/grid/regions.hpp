#pragma once

#include <lodestar/problems/grid/cell.hpp>
#include <lodestar/problems/grid/movement.hpp>
#include <lodestar/problems/grid/walls.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// Labels each cell with its connected region, so that "is there a path?" is one comparison.
///
/// An edit may split a region or join two. Two floods then race from either side, and stop when
/// they meet or one runs dry, so the work follows the smaller side and not the size of the map.
class grid_regions {
 public:
  using label = std::uint32_t;
  static constexpr label wall = 0;

  /// One pass in reading order gives each cell the label of an earlier neighbour, and notes which
  /// labels touch. A second keeps one label of each set.
  explicit grid_regions(const grid_walls& walls) : shape_(walls.shape()), labels_(shape_.size()) {
    constexpr unsigned earlier = 0b1111'0000;  // west, and the three above
    std::vector<label> alias{wall, first_mark, second_mark};
    const auto root = [&](label of) {
      for (; alias[of] != of; of = alias[of]) alias[of] = alias[alias[of]];
      return of;
    };
    shape_.for_each([&](cell c) {
      if (!walls.is_open(c)) return;
      label own = wall;
      for (unsigned left = links(walls, c) & earlier; left != 0; left &= left - 1) {
        const label other = root(at(moved(c, heading::first_of(left))));
        if (own == wall) own = other;
        alias[other] = own;
      }
      at(c) = own != wall ? own : alias.emplace_back(next_label_++);
    });
    for (label& each : labels_) each = root(each);
  }

  label of(cell c) const { return labels_[shape_.rank(c)]; }

  /// Catches up after `c` has changed in `walls`.
  void update(const grid_walls& walls, cell c) {
    constexpr label most_for_one_edit = 8;
    if (next_label_ > (std::numeric_limits<label>::max)() - most_for_one_edit) {
      *this = grid_regions(walls);
    } else if (walls.is_open(c)) {
      join_around(walls, c);
    } else {
      split_around(walls, c);
    }
  }

 private:
  static constexpr label first_mark = 1, second_mark = 2;  // held only during a flood

  /// Turns a connected patch of the label `from` into `to`, breadth first.
  struct flood {
    std::vector<cell> cells;
    std::size_t done = 0;
    label from = wall, to = wall;

    bool dry() const { return done == cells.size(); }
  };

  label& at(cell c) { return labels_[shape_.rank(c)]; }

  /// Unless a diagonal can slip between walls, it links nothing that straight steps do not.
  static unsigned links(const grid_walls& walls, cell c) {
    constexpr unsigned straight = 0b01010101;
    return walls.moves(c) & (walls.rule() == movement::eight_between_walls ? ~0U : straight);
  }

  flood begin(cell source, label to) {
    return {.cells = {source}, .from = std::exchange(at(source), to), .to = to};
  }

  /// Spreads from one cell. Returns whether it touched `rival`.
  bool spread(flood& water, const grid_walls& walls, label rival) {
    const cell c = water.cells[water.done++];
    bool touched = false;
    for (unsigned left = links(walls, c); left != 0; left &= left - 1) {
      const cell next = moved(c, heading::first_of(left));
      touched |= at(next) == rival;
      if (at(next) != water.from) continue;
      at(next) = water.to;
      water.cells.push_back(next);
    }
    return touched;
  }

  /// Makes `a` and `b` share a label exactly if they are connected. If their labels differ, the
  /// caller has just connected them.
  void reconcile(const grid_walls& walls, cell a, cell b) {
    const bool joining = at(a) != at(b);
    flood one = begin(a, first_mark), other = begin(b, second_mark);
    bool met = false;
    while (!one.dry() && !other.dry() && (joining || !met)) {
      met = spread(one, walls, second_mark) || spread(other, walls, first_mark);
    }
    const flood& smaller = one.dry() ? one : other;
    const flood& larger = one.dry() ? other : one;
    const label settled = joining || met ? larger.from : next_label_++;
    for (const cell c : smaller.cells) at(c) = settled;
    for (const cell c : larger.cells) at(c) = larger.from;
  }

  void join_around(const grid_walls& walls, cell opened) {
    at(opened) = next_label_++;
    for (unsigned left = links(walls, opened); left != 0; left &= left - 1) {
      const cell next = moved(opened, heading::first_of(left));
      if (at(next) != at(opened)) reconcile(walls, opened, next);
    }
  }

  void split_around(const grid_walls& walls, cell blocked) {
    const label whole = at(blocked);
    at(blocked) = wall;
    std::optional<cell> anchor;  // connected to each earlier neighbour that is still in `whole`
    for (heading way{0}; way.index < 8; ++way.index) {
      const cell next = moved(blocked, way);
      if (!shape_.contains(next) || at(next) != whole) continue;
      if (anchor) reconcile(walls, *anchor, next);
      if (at(next) == whole) anchor = next;
    }
  }

  grid_shape shape_;
  std::vector<label> labels_;
  label next_label_ = second_mark + 1;
};

}  // namespace lodestar::detail
