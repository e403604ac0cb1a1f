#pragma once

#include <lodestar/problems/grid/terrain.hpp>

#include <array>
#include <initializer_list>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

namespace lodestar {

/// What each character of a map's text costs to enter. To begin with `.`, `G` and `S` cost 1, the
/// digits `1` to `9` cost their value, `#`, `@`, `O` and `T` are walls and `W` is water, in either
/// case.
class grid_legend {
 public:
  /// The usual legend with additions or changes, as in `{{'~', 2.5}, {'X', wall_cost}}`.
  grid_legend(std::initializer_list<std::pair<char, double>> changes = {}) {
    for (const char symbol : std::string_view(".GSgs")) set(symbol, 1);
    for (const char symbol : std::string_view("123456789")) entry(symbol) = symbol - '0';
    for (const char symbol : std::string_view("#@OTot")) set(symbol, wall_cost);
    for (const char symbol : std::string_view("Ww")) set(symbol, water_cost);
    for (const auto& [symbol, cost] : changes) set(symbol, cost);
  }

  void set(char symbol, double cost) {
    entry(symbol) = cost;
    if (symbol >= '0' && symbol <= '9') set_number(symbol - '0', cost);
  }

  /// Gives a meaning to a number in a table, or to a grey in an image.
  void set_number(double number, double cost) { numbers_[number] = cost; }
  std::optional<double> of_number(double number) const {
    const auto found = numbers_.find(number);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
  }

  /// Empty if `symbol` has no meaning.
  std::optional<double> operator[](char symbol) const {
    return costs_[static_cast<unsigned char>(symbol)];
  }

 private:
  std::optional<double>& entry(char symbol) { return costs_[static_cast<unsigned char>(symbol)]; }

  std::array<std::optional<double>, 256> costs_;
  std::map<double, double> numbers_;
};

}  // namespace lodestar
