#pragma once

// Sort four kinds of amphipod into their own rooms, which open onto one corridor, with the least
// energy. The idea is from Advent of Code 2021, day 23.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace lodestar::bench {

struct amphipod {
  struct state_type {
    std::array<std::optional<char>, 11> corridor;
    std::vector<std::vector<char>> rooms;  // each is a stack: its last letter is nearest the door
    bool operator==(const state_type&) const = default;
  };
  using cost_type = int;

  static constexpr std::size_t depth = 4;

  static state_type start() {
    return {
        {},
        {{'D', 'B', 'A', 'C'}, {'A', 'D', 'B', 'D'}, {'D', 'B', 'A', 'B'}, {'C', 'C', 'A', 'C'}}};
  }

  static bool is_goal(const state_type& s) {
    for (std::size_t room = 0; room < s.rooms.size(); ++room) {
      if (s.rooms[room].size() < depth || has_stranger(s, room)) return false;
    }
    return true;
  }

  static void successors(const state_type& s, auto yield) {
    // Nobody may stop in front of a door.
    for (const std::size_t spot : {0U, 1U, 3U, 5U, 7U, 9U, 10U}) {
      if (s.corridor[spot]) {
        const char who = *s.corridor[spot];
        const std::size_t room = home_of(who);
        if (has_stranger(s, room) || is_blocked(s, spot, room)) continue;
        state_type next = s;
        next.corridor[spot] = std::nullopt;
        next.rooms[room].push_back(who);
        yield(next, energy(who, spot, room, s.rooms[room].size()));
      } else {
        for (std::size_t room = 0; room < s.rooms.size(); ++room) {
          if (!has_stranger(s, room) || is_blocked(s, spot, room)) continue;
          const char who = s.rooms[room].back();
          state_type next = s;
          next.rooms[room].pop_back();
          next.corridor[spot] = who;
          yield(next, energy(who, spot, room, next.rooms[room].size()));
        }
      }
    }
  }

  static std::size_t home_of(char who) { return static_cast<std::size_t>(who - 'A'); }
  static std::size_t door_of(std::size_t room) { return 2 * (room + 1); }

  static bool has_stranger(const state_type& s, std::size_t room) {
    return std::ranges::any_of(s.rooms[room], [room](char who) { return home_of(who) != room; });
  }

  static bool is_blocked(const state_type& s, std::size_t spot, std::size_t room) {
    const auto [left, right] = std::minmax({spot, door_of(room)});
    for (std::size_t between = left + 1; between < right; ++between) {
      if (s.corridor[between]) return true;
    }
    return false;
  }

  /// For a walk, either way, between `spot` and the place in `room` that has `behind` others
  /// deeper.
  static int energy(char who, std::size_t spot, std::size_t room, std::size_t behind) {
    constexpr std::array per_step{1, 10, 100, 1000};
    const auto [left, right] = std::minmax({spot, door_of(room)});
    return static_cast<int>(right - left + depth - behind) * per_step[home_of(who)];
  }
};

}  // namespace lodestar::bench
