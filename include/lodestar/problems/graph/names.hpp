#pragma once

#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace lodestar {

/// A node of a `graph`: its index, from 0.
using graph_node = std::uint32_t;

namespace detail {

/// The names of a graph's nodes, both ways. The first `numbered` nodes are called "1", "2" and so
/// on, at no cost. Other names lie end to end in one string, under an open-addressing index.
/// A short name is also its own key there, so that finding it misses the cache only once.
class node_names {
 public:
  static constexpr std::size_t max_size = (std::numeric_limits<std::int32_t>::max)();

  explicit node_names(std::size_t numbered = 0) : numbered_(numbered) {
    require(numbered <= max_size, "a graph holds at most 2,147,483,647 nodes");
  }

  [[nodiscard]] std::size_t size() const { return numbered_ + ends_.size() - 1; }

  [[nodiscard]] std::string name(graph_node node) const {
    return node < numbered_ ? std::to_string(node + 1) : std::string(stored(node));
  }

  [[nodiscard]] std::optional<graph_node> find(std::string_view name) const {
    if (const auto node = by_number(name)) return node;
    const graph_node node = slots_[slot_of(name, key_of(name))].node;
    return node == vacant ? std::nullopt : std::optional(node);
  }

  graph_node find_or_add(std::string_view name) {
    if (const auto node = by_number(name)) return *node;
    if (2 * ends_.size() > slots_.size()) grow();
    const key wanted = key_of(name);
    slot& found = slots_[slot_of(name, wanted)];
    if (found.node == vacant) {
      require(size() < max_size, "a graph holds at most 2,147,483,647 nodes");
      ends_.push_back(text_.append(name).size());
      found = {wanted, static_cast<graph_node>(size() - 1)};
    }
    return found.node;
  }

 private:
  static constexpr graph_node vacant = (std::numeric_limits<graph_node>::max)();
  /// Up to 11 bytes and their count; or else a hash, and a count of 12.
  using key = std::array<std::uint32_t, 3>;
  static constexpr std::size_t long_name = sizeof(key);
  struct slot {
    key name{};
    graph_node node = vacant;
  };

  static key key_of(std::string_view name) {
    std::uint64_t low = 0, high = (std::min)(name.size(), long_name);
    if (name.size() >= long_name) low = std::hash<std::string_view>{}(name);
    for (std::size_t i = 0; name.size() < long_name && i < name.size(); ++i) {
      std::uint64_t& word = i < 8 ? low : high;
      word = word << 8U | static_cast<unsigned char>(name[i]);
    }
    return {static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(low >> 32U),
            static_cast<std::uint32_t>(high)};
  }

  [[nodiscard]] std::optional<graph_node> by_number(std::string_view name) const {
    if (numbered_ == 0) return std::nullopt;
    graph_node number = 0;
    const char* const last = name.data() + name.size();
    const auto [end, error] = std::from_chars(last - name.size(), last, number);
    if (error != std::errc{} || end != last || number == 0 || number > numbered_) return {};
    return number - 1;
  }

  [[nodiscard]] std::string_view stored(graph_node node) const {
    const std::size_t i = node - numbered_;
    return std::string_view(text_).substr(ends_[i], ends_[i + 1] - ends_[i]);
  }

  static std::size_t hash(const key& k) {
    return static_cast<std::size_t>(mix(mix(std::uint64_t{k[1]} << 32U | k[0]) + k[2]));
  }

  [[nodiscard]] std::size_t slot_of(std::string_view name, const key& wanted) const {
    for (std::size_t i = hash(wanted);; ++i) {
      i &= slots_.size() - 1;
      const auto& [held, node] = slots_[i];
      const bool is_alike = held[0] == wanted[0] && held[1] == wanted[1] && held[2] == wanted[2];
      if (node == vacant || (is_alike && (name.size() < long_name || stored(node) == name)))
        return i;
    }
  }

  void grow() {
    for (const slot& s : std::exchange(slots_, std::vector<slot>(2 * slots_.size()))) {
      if (s.node == vacant) continue;
      std::size_t i = hash(s.name) & (slots_.size() - 1);
      while (slots_[i].node != vacant) i = (i + 1) & (slots_.size() - 1);
      slots_[i] = s;
    }
  }

  std::size_t numbered_;
  std::string text_;
  std::vector<std::size_t> ends_{0};
  std::vector<slot> slots_ = std::vector<slot>(8);
};

}  // namespace detail
}  // namespace lodestar
