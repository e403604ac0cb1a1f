#pragma once

#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/formats/matrix.hpp>
#include <lodestar/io/formats/places.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/io/tsp_instance.hpp>
#include <lodestar/io/tsplib.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

using cities_found = std::optional<tsp_instance>;

/// The count of cities may come first.
inline void read_city_rows(reading& in, cities_found& out, metric rule) {
  const std::size_t line = in.rows.peek().line;
  const auto count = in.take_count();
  std::vector<location> places;
  std::vector<std::string> names;
  for (table rows = table_of_places(in, columns::city, rule == metric::great_circle);
       rows.next();) {
    if (rows.has(0)) names.emplace_back(rows.text(0));
    places.push_back({rows.number(1), rows.number(2)});
    if (const char* cause = location_fault(places.back(), rule)) in.misfit(cause);
  }
  if (count) in.check_count(line, *count, places.size(), "cities");
  if (!in.fits()) return;
  const auto top = names.begin() + (std::min)(std::ssize(names), std::ptrdiff_t{64});
  if (in.looks != likeness::certain && !in.is_chosen() &&
      std::all_of(names.begin(), top, is_number) &&
      std::ssize(std::set(names.begin(), top)) < top - names.begin()) {
    in.doubt(0,
             "the numbers in the first column repeat, so these may be roads or points in space; "
             "give a matrix of distances, or --format points if they are names");
  }
  out = {.problem = tsp::from_locations(std::move(places), rule), .names = std::move(names)};
}

inline void take_distances(reading& in, matrix square, cities_found& out) {
  bool has_upper = false, has_lower = false;
  for (std::size_t from = 0; from < square.cells.size() && in.fits(); ++from) {
    square.cells[from][from] = 0;
    for (std::size_t to = 0; to < square.cells.size(); ++to) {
      const double distance = square.cells[from][to];
      (to > from ? has_upper : has_lower) |= distance != 0;
      if (const char* cause = distance_fault(distance)) {
        in.misfit(
            square.lines[from],
            cause + std::string(std::isnan(distance) ? "; give a forbidden road a large one" : ""));
      }
    }
  }
  if (!in.fits()) return;
  if (has_upper != has_lower && !in.is_chosen()) {
    in.doubt(0, "half of the matrix is 0; fill it in, or give --format " + std::string(in.format) +
                    " if those roads are free");
  }
  out = {.problem = tsp::from_matrix(square.cells), .names = std::move(square.labels)};
}

inline void read_tsplib_cities(reading& in, cities_found& out) {
  if (!in.is_chosen() && !tsplib_document::recognises(*in.file))
    return in.misfit(0, "this is not TSPLIB");
  in.looks = likeness::certain;
  out = read_tsplib(*in.file);
}

}  // namespace detail

/// Reads cities in any of the formats in docs/files.md.
inline tsp_instance read_cities(const text_file& file, const read_options& options = {}) {
  using namespace detail;
  auto [found, in] = choose<cities_found>(
      file, options, {}, {},
      {{"points", "a city in each row",
        [](reading& a, cities_found& out) { read_city_rows(a, out, metric::euclidean); }},
       {"globe", "latitudes and longitudes",
        [](reading& a, cities_found& out) { read_city_rows(a, out, metric::great_circle); }},
       {"matrix", "a matrix of distances",
        [](reading& a, cities_found& out) { take_distances(a, read_matrix(a), out); }},
       {"labelled-matrix", "a matrix with labels",
        [](reading& a, cities_found& out) { take_distances(a, read_labelled_matrix(a), out); }},
       {"tsplib", "TSPLIB", read_tsplib_cities}});
  in.conclude(counted(found->problem.size(), "city", "cities") +
              (found->problem.distances().symmetric() ? "" : ", not symmetric"));
  return *std::move(found);
}

}  // namespace lodestar
