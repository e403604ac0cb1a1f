#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/problems/tsp/metric.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

/// The distances between cities 0 to n - 1: computed from locations when asked for, or looked up
/// in a matrix. Copies share their data.
class city_distances {
 public:
  static constexpr std::size_t max_cities = 100'000'000;

  explicit city_distances(std::vector<location> locations, metric rule = metric::euclidean)
      : size_(locations.size()),
        rule_(rule),
        whole_(rule != metric::euclidean && rule != metric::great_circle) {
    check_size();
    for (std::size_t city = 0; city < size_; ++city) {
      if (const char* cause = detail::location_fault(locations[city], rule)) {
        detail::fail(std::invalid_argument("city " + std::to_string(city) + ": " + cause));
      }
    }
    locations_ = std::make_shared<const std::vector<location>>(std::move(locations));
  }

  /// `matrix[from][to]` need not equal `matrix[to][from]`. The diagonal is ignored.
  explicit city_distances(const std::vector<std::vector<double>>& matrix) : size_(matrix.size()) {
    check_size();
    for (const auto& row : matrix) {
      detail::require(row.size() == size_, "the distance matrix must be square");
    }
    std::vector<double> cells;
    cells.reserve(size_ * size_);
    for (std::size_t from = 0; from < size_; ++from) {
      for (std::size_t to = 0; to < size_; ++to) {
        const double cell = cells.emplace_back(from == to ? 0 : matrix[from][to]);
        if (const char* cause = detail::distance_fault(cell)) {
          detail::fail(std::invalid_argument("from city " + std::to_string(from) + " to city " +
                                             std::to_string(to) + ": " + cause));
        }
        whole_ = whole_ && cell == detail::round_down(cell);
        symmetric_ = symmetric_ && (to >= from || cell == matrix[to][from]);
      }
    }
    matrix_ = std::make_shared<const std::vector<double>>(std::move(cells));
  }

  double operator()(std::size_t from, std::size_t to) const {
    if (matrix_) return (*matrix_)[from * size_ + to];
    return from == to ? 0 : distance_between((*locations_)[from], (*locations_)[to], rule_);
  }

  std::size_t size() const { return size_; }
  bool symmetric() const { return symmetric_; }
  /// Whether every distance is a whole number.
  bool whole() const { return whole_; }
  /// Empty for a matrix.
  std::span<const location> locations() const {
    return locations_ ? *locations_ : std::span<const location>{};
  }
  /// Has no meaning for a matrix.
  metric rule() const { return rule_; }

  /// The length of the round trip through `cities`, which must list every city once.
  double length(std::span<const std::size_t> cities) const {
    const double outward = open_length(cities);
    return outward + (*this)(cities.back(), cities.front());
  }

  /// The same without the way back.
  double open_length(std::span<const std::size_t> cities) const {
    std::vector<bool> seen(size_);
    detail::require(cities.size() == size_, "a tour must list as many cities as there are");
    for (const std::size_t city : cities) {
      detail::require(city < size_ && !seen[city], "a tour must list every city once");
      seen[city] = true;
    }
    double sum = 0;
    for (std::size_t i = 1; i < size_; ++i) sum += (*this)(cities[i - 1], cities[i]);
    return sum;
  }

  /// The same distances in a table of n by n, for code that asks for each very often.
  city_distances tabulated() const {
    if (matrix_) return *this;
    std::vector<double> cells(size_ * size_);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = (*this)(i / size_, i % size_);
    city_distances table = *this;
    table.matrix_ = std::make_shared<const std::vector<double>>(std::move(cells));
    return table;
  }

 private:
  void check_size() const {
    detail::require(size_ > 0, "a tour needs at least one city");
    detail::require(size_ <= max_cities, "a tour takes at most 100,000,000 cities");
  }

  std::size_t size_;
  metric rule_ = metric::euclidean;
  bool whole_ = true;
  bool symmetric_ = true;
  std::shared_ptr<const std::vector<location>> locations_;
  std::shared_ptr<const std::vector<double>> matrix_;
};

}  // namespace lodestar
