#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace lodestar::cli {

/// Something `--json` can print: null, a truth value, a number, text, or a list of these.
/// It keeps the JSON library, which is slow to compile, out of the subcommands.
struct value {
  /// A list whose items are made as they are printed, since a path may have millions.
  struct lazy_list {
    std::size_t size;
    std::function<value(std::size_t)> at;
  };

  value() = default;
  value(bool truth) : held(truth) {}
  value(std::integral auto number) : held(static_cast<std::int64_t>(number)) {}
  value(std::floating_point auto number) : held(static_cast<double>(number)) {}
  value(std::string text) : held(std::move(text)) {}
  value(std::string_view text) : held(std::string(text)) {}
  value(const char* text) : held(std::string(text)) {}
  value(std::vector<value> list) : held(std::move(list)) {}
  value(lazy_list list) : held(std::move(list)) {}
  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, std::vector<value>,
               lazy_list>
      held;
};

/// The elements of `items` as a list.
inline value list_of(const std::ranges::forward_range auto& items) {
  std::vector<value> list;
  list.reserve(static_cast<std::size_t>(std::ranges::distance(items)));
  for (const auto& item : items) list.emplace_back(item);
  return list;
}

/// `item` as a person would write it, a list as "(1,2,3)".
std::string to_text(const value& item);

/// Named values, in the order they are printed.
using fields = std::vector<std::pair<std::string, value>>;

/// One JSON object, as a line.
void write_json(std::ostream& out, const fields& object);

}  // namespace lodestar::cli
