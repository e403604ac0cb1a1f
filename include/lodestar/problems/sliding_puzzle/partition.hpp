#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/sliding_puzzle.hpp>
#include <lodestar/problems/sliding_puzzle/symmetry.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

/// Groups of tiles, no tile in two. Each group gets a pattern database.
using tile_partition = std::vector<std::vector<int>>;

namespace detail {

/// A letter for each cell's group, with the blank in the first cell; spaces mean nothing. `sizes`
/// is sorted.
inline std::string group_letters(int width, int height, const std::vector<int>& sizes) {
  // Tiles get in the way of those around them, so compact groups estimate best.
  if (width == 4 && sizes == std::vector{3, 6, 6}) return ".bcc bbcc bbcc baaa";
  if (width == 4 && sizes == std::vector{1, 7, 7}) return ".bbb bbbb cccc accc";
  if (width == 5 && sizes == std::vector{6, 6, 6, 6}) return ".aabb aaabb ccabb ccddd ccddd";
  if (width == 5 && sizes == std::vector{4, 5, 5, 5, 5}) return ".bbcc bbbcc ddaac ddaae deeee";
  // Otherwise, bands across the board's short side.
  std::string letters(static_cast<std::size_t>(width * height), '.');
  int step = 0;
  for (std::size_t group = 0; group < sizes.size(); ++group) {
    for (int left = sizes[group]; left != 0; --left) {
      ++step;
      const int cell = width <= height ? step : step % height * width + step / height;
      letters[static_cast<std::size_t>(cell)] = static_cast<char>('a' + group);
    }
  }
  return letters;
}

}  // namespace detail

/// Splits all the tiles into groups of neighbours, of the given sizes: `{7, 8}`. With no sizes, the
/// largest groups whose tables take a second or so to build.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
tile_partition partition_tiles(const sliding_puzzle<MaxCells>& puzzle,
                               std::vector<int> sizes = {}) {
  const int count = puzzle.cells() - 1;
  if (sizes.empty()) {
    const int most = puzzle.cells() <= 16 ? 6 : 5;
    for (int left = count; left > 0; left -= most) sizes.push_back((std::min)(left, most));
  }
  std::ranges::sort(sizes);
  detail::require(sizes.front() >= 1 && sizes.back() <= 8, "a group holds 1 to 8 tiles");
  if (std::accumulate(sizes.begin(), sizes.end(), 0LL) != count) {
    detail::fail(std::invalid_argument("the groups' sizes must add up to the " +
                                       std::to_string(count) + " tiles"));
  }
  const detail::cell_map standard = detail::standard_orientations(puzzle).front();
  const board<MaxCells> goal = puzzle.goal();
  std::string letters = detail::group_letters(puzzle.width(), puzzle.height(), sizes);
  std::erase(letters, ' ');
  std::swap(letters.front(), letters[standard[goal.blank()]]);
  tile_partition groups(sizes.size());
  for (unsigned cell = 0; cell < standard.size(); ++cell) {
    if (goal[cell] == 0) continue;
    groups[static_cast<std::size_t>(letters[standard[cell]] - 'a')].push_back(
        static_cast<int>(goal[cell]));
  }
  return groups;
}

}  // namespace lodestar
