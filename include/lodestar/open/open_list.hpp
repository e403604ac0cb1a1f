#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/core/node_store.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace lodestar {

/// What an open list holds. The whole order is in the entry, so every list takes the same nodes
/// in the same order.
template <arithmetic Key, arithmetic Cost, bool FIsG = false>
struct basic_open_entry {
  static constexpr bool f_is_g = FIsG;  ///< as in uniform-cost search

  Key f;
  Cost g;
  std::uint32_t serial;  ///< counts the pushes
  node_id id;

  /// Whether `a` is taken first: lower f, then higher g, then the newest.
  friend bool operator<(const basic_open_entry& a, const basic_open_entry& b) {
    if (a.f != b.f) return a.f < b.f;
    return a.g != b.g ? a.g > b.g : a.serial > b.serial;
  }
};

template <class Entry>
concept open_entry =
    std::same_as<Entry, basic_open_entry<decltype(Entry::f), decltype(Entry::g), Entry::f_is_g>>;

/// The comparison for a heap that puts its largest on top, as the standard ones and Boost's do.
struct taken_later {
  template <open_entry Entry>
  bool operator()(const Entry& a, const Entry& b) const {
    return b < a;
  }
};

/// A priority queue whose `top()` is its least entry.
template <class List, class Entry>
concept queue_of = std::default_initializable<List> && requires(List& list, const Entry& entry) {
  list.push(entry);
  { list.top() } -> std::convertible_to<Entry>;
  list.pop();
  { list.empty() } -> std::convertible_to<bool>;
  list.clear();
};

/// `improve(entry)` replaces the entry that has the same id. A list without it gets a second entry
/// by `push`, and the search skips the stale one.
template <class List, class Entry>
concept improves_entries = requires(List& list, const Entry& entry) { list.improve(entry); };

/// `bytes(more)` bounds the memory held while taking `more` further entries; `bytes(0)` is what is
/// held now. For a list without it, the search assumes an array that doubles.
template <class List>
concept counts_bytes = requires(const List& list, std::size_t more) {
  { list.bytes(more) } -> std::convertible_to<std::size_t>;
};

/// A list with a static `configured_by(algorithm)` is made by that, and so can have settings.
template <std::default_initializable List>
List make_list([[maybe_unused]] const auto& algorithm) {
  if constexpr (requires { List::configured_by(algorithm); }) {
    return List::configured_by(algorithm);
  } else {
    return List();
  }
}

/// An open list is a name with a member template `list<Entry>`.
template <class Open>
concept open_list =
    queue_of<typename Open::template list<basic_open_entry<int, int>>, basic_open_entry<int, int>>;

}  // namespace lodestar
