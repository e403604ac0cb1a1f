#pragma once

#include <lodestar/io/formats/reading.hpp>
#include <lodestar/io/formats/table.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace lodestar::detail {

/// A table of a label and two coordinates: x and y, or on the globe latitude and longitude. Degrees
/// or points in space, taken for a plane, would give wrong distances, so any sign of them is
/// heeded.
inline table table_of_places(reading& in, column label, bool on_globe) {
  using namespace columns;
  if (on_globe) return {in, {label, latitude, longitude}, /*needs_names=*/!in.is_chosen()};
  const bool is_open = !in.is_chosen() && in.options->columns.empty();
  if (reading other = in; is_open && take_header(other, {{latitude, longitude}})) {
    in.misfit(0, "these are degrees");
    return {in, {}, /*needs_names=*/true};
  }
  table places(in, {label, x, y, z, road_end});
  const fields first = in.rows.peek();
  if (!is_open || in.looks == likeness::certain || first.size() == 0) return places;
  const std::string above = lower_case(in.file->text().substr(
      0, static_cast<std::size_t>(first.text.data() - in.file->text().data())));
  if (above.find("latitud") != above.npos ||
      std::ranges::count(split(above, " \t\r\n,;:#/()\"_"), "lat") > 0) {
    in.doubt(first.line,
             "these could be latitudes and longitudes, in that order (--format globe), "
             "or points on a plane (--format points)");
  }
  return places;
}

}  // namespace lodestar::detail
