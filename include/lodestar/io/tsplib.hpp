#pragma once

// TSPLIB95: instances (.tsp, .atsp) and tours (.tour).

#include <lodestar/io/formats/tsplib_document.hpp>
#include <lodestar/io/number.hpp>
#include <lodestar/io/text_file.hpp>
#include <lodestar/io/tsp_instance.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

/// Which cells of each row a file lists. One triangle by columns is the other by rows.
struct matrix_format {
  std::string_view name;
  bool lower, diagonal, upper;

  bool lists(std::size_t from, std::size_t to) const {
    return to < from ? lower : to == from ? diagonal : upper;
  }
  std::size_t cells(std::size_t n) const {
    return (lower && upper ? 2 : 1) * (n * (n - 1) / 2) + (diagonal ? n : 0);
  }
};

inline constexpr std::array<matrix_format, 9> matrix_formats{{
    {"full_matrix", true, true, true},
    {"upper_row", false, false, true},
    {"lower_col", false, false, true},
    {"lower_row", true, false, false},
    {"upper_col", true, false, false},
    {"upper_diag_row", false, true, true},
    {"lower_diag_col", false, true, true},
    {"lower_diag_row", true, true, false},
    {"upper_diag_col", true, true, false},
}};

inline constexpr std::array<std::pair<std::string_view, metric>, 7> tsplib_metrics{{
    {"euc_2d", metric::euc_2d},
    {"ceil_2d", metric::ceil_2d},
    {"man_2d", metric::man_2d},
    {"max_2d", metric::max_2d},
    {"att", metric::att},
    {"geo", metric::geo},
    {"geom", metric::geom},
}};

class tsplib_reader {
 public:
  explicit tsplib_reader(const text_file& file) : file_(file), document_(file) {}

  tsp_instance read() const {
    const entry* type = document_.find("TYPE");
    if (type != nullptr && type->word() != "tsp" && type->word() != "atsp") {
      document_.reject_value(*type, "TSP or ATSP");
    }
    for (const char* constraint : {"FIXED_EDGES_SECTION", "EDGE_DATA_SECTION", "DEMAND_SECTION"}) {
      if (const entry* found = document_.find(constraint)) {
        file_.reject(found->value.number, constraint + std::string(" is not supported"));
      }
    }
    const entry& weights = document_.need("EDGE_WEIGHT_TYPE");
    tsp_instance instance = weights.word() == "explicit" ? from_matrix() : from_locations(weights);
    if (const entry* name = document_.find("NAME")) instance.title = name->value.text;
    instance.first_number = 1;
    return instance;
  }

 private:
  using entry = tsplib_document::entry;

  tsp_instance from_locations(const entry& weights) const {
    for (const auto& [name, rule] : tsplib_metrics) {
      if (name != weights.word()) continue;
      if (const entry* unused = document_.find("EDGE_WEIGHT_SECTION")) {
        file_.reject(unused->value.number, "a matrix needs 'EDGE_WEIGHT_TYPE : EXPLICIT'");
      }
      return {tsp::from_locations(locations(document_.need("NODE_COORD_SECTION")), rule)};
    }
    document_.reject_value(weights, "EUC_2D, CEIL_2D, MAN_2D, MAX_2D, ATT, GEO, GEOM or EXPLICIT");
  }

  tsp_instance from_matrix() const {
    tsp_instance instance{tsp::from_matrix(matrix())};
    for (const char* name : {"NODE_COORD_SECTION", "DISPLAY_DATA_SECTION"}) {
      if (const entry* section = document_.find(name)) instance.display = locations(*section);
    }
    return instance;
  }

  std::size_t dimension() const {
    const text_line given = document_.need("DIMENSION").value;
    const auto count = file_.number<std::size_t>(given.number, given.text, "DIMENSION");
    if (count == 0 || count > city_distances::max_cities) {
      file_.reject(given.number, "the DIMENSION must be from 1 to 100,000,000");
    }
    return count;
  }

  /// Done before allocating, since a header can claim anything.
  void check_count(const entry& section, std::size_t found, std::size_t wanted,
                   const std::string& things) const {
    if (found == wanted) return;
    file_.reject(section.last_line(),
                 "the " + std::string(section.keyword) + " has " + std::to_string(found) + " " +
                     things + ", but the DIMENSION calls for " + std::to_string(wanted));
  }

  std::vector<location> locations(const entry& section) const {
    check_count(section, section.data.size(), dimension(), "cities");
    std::vector<location> places(section.data.size());
    std::vector<bool> seen(places.size());
    for (auto [rest, line] : section.data) {
      location& place = places[document_.city(take_word(rest), line, seen)];
      place.x = file_.number<double>(line, take_word(rest), "x coordinate");
      place.y = file_.number<double>(line, take_word(rest), "y coordinate");
      if (!rest.empty()) file_.reject(line, "expected only a city number, x and y");
      if (const char* cause = location_fault(place, metric::euc_2d)) file_.reject(line, cause);
    }
    return places;
  }

  std::vector<std::vector<double>> matrix() const {
    const entry& layout = document_.need("EDGE_WEIGHT_FORMAT");
    const auto format = std::ranges::find(matrix_formats, layout.word(), &matrix_format::name);
    if (format == matrix_formats.end()) {
      document_.reject_value(layout, "FULL_MATRIX, or a triangle such as UPPER_ROW");
    }
    const entry& section = document_.need("EDGE_WEIGHT_SECTION");
    const std::size_t n = dimension();
    std::size_t count = 0;
    section.for_each_word([&](std::string_view, std::size_t) { ++count; });
    check_count(section, count, format->cells(n), "distances");

    std::vector<std::vector<double>> cells(n, std::vector<double>(n));
    std::size_t cell = 0;
    section.for_each_word([&](std::string_view word, std::size_t line) {
      while (!format->lists(cell / n, cell % n)) ++cell;
      const std::size_t from = cell / n;
      const std::size_t to = cell++ % n;
      cells[from][to] = file_.number<double>(line, word, "distance");
      const char* cause = from == to ? nullptr : distance_fault(cells[from][to]);
      if (cause != nullptr) file_.reject(line, cause + (", not " + quote(word)));
      if (!format->lists(to, from)) cells[to][from] = cells[from][to];
    });
    return cells;
  }

  const text_file& file_;
  tsplib_document document_;
};

}  // namespace detail

/// Reads a TSPLIB instance of type TSP or ATSP. Its city 1 becomes city 0.
inline tsp_instance read_tsplib(const text_file& file) {
  return detail::tsplib_reader(file).read();
}

/// Reads a TSPLIB tour of `city_count` cities, counting them from 0.
inline std::vector<std::size_t> read_tour(const text_file& file, std::size_t city_count) {
  const detail::tsplib_document document(file);
  const auto* dimension = document.find("DIMENSION");
  if (dimension != nullptr &&
      parse_number<double>(dimension->word()) > static_cast<double>(city_count)) {
    file.reject(dimension->value.number,
                "there are only " + std::to_string(city_count) + " cities");
  }
  const auto& section = document.need("TOUR_SECTION");
  std::vector<std::size_t> cities;
  std::vector<bool> seen(city_count);
  bool ended = false;
  section.for_each_word([&](std::string_view word, std::size_t line) {
    if (ended && word != "-1") file.reject(line, "there is more than one tour");
    ended = word == "-1";
    if (!ended) cities.push_back(document.city(word, line, seen));
  });
  if (cities.size() != city_count) {
    file.reject(section.last_line(), "the tour has " + std::to_string(cities.size()) + " of the " +
                                         std::to_string(city_count) + " cities");
  }
  return cities;
}

/// The text of a .tour file. It numbers cities from 1, whatever their names.
inline std::string tour_file(const tsp_instance& instance, std::span<const std::size_t> cities) {
  std::string name = instance.title.empty() ? "tour" : instance.title;
  std::ranges::replace_if(name, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  std::string text =
      "NAME : " + name + "\nCOMMENT : Length " + format_number(instance.problem.length(cities)) +
      (instance.problem.is_round_trip() ? "" : ", without the way back") +
      "\nTYPE : TOUR\nDIMENSION : " + std::to_string(cities.size()) + "\nTOUR_SECTION\n";
  for (const std::size_t city : cities) text += std::to_string(city + 1) + '\n';
  return text + "-1\nEOF\n";
}

}  // namespace lodestar
