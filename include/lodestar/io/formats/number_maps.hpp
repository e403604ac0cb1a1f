#pragma once

// Maps with a number for each cell: tables, and PGM images.

#include <lodestar/io/formats/cell_list.hpp>
#include <lodestar/io/formats/reading.hpp>
#include <lodestar/io/formats/table.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace lodestar::detail {

/// A number is its own cost, unless the legend has it.
inline double cost_in_table(reading& in, const cell_list& out, std::string_view field) {
  if (const auto cost = field.size() == 1 ? out.cost_in_maze(field[0]) : std::nullopt) return *cost;
  if (is_infinity(field)) return wall_cost;
  const double number = in.number(field, "cost");
  if (const auto cost = out.legend->of_number(number)) return *cost;
  if (number >= (std::numeric_limits<float>::min)() &&
      number <= (std::numeric_limits<float>::max)())
    return number;
  const std::string given = format_number(number);
  in.misfit(quote(field) + " is no cost, so it could be floor (--cost " + given +
            "=1) or a wall (--cost " + given + "=wall)");
  return 1;
}

/// Numbers, or the characters of a maze, with separators between them.
inline void read_cell_table(reading& in, cell_list& out) {
  const auto is_word = [](std::string_view field) {
    return field.size() > 1 && is_letter(field[0]) && !is_infinity(field);
  };
  const bool is_spaced = in.rows.between() == separator::blanks;
  bool has_floor = !is_spaced, could_be_maze = is_spaced && (*out.legend)[' '];
  while (in.next()) {
    const fields& row = in.row();
    if (out.height == 0 && row[0] == "#" && std::ranges::any_of(row, is_word))
      continue;  // a comment
    if (out.height == 0 && row.size() < 2) return in.misfit("expected several cells in a row");
    if (!out.add_row(in, row.line, row.size())) return;
    const bool are_numbers = std::ranges::all_of(row, is_number);
    if (!is_spaced || are_numbers) in.looks = are_numbers ? likeness::certain : likeness::some;
    if (out.height == 1 && row.size() > 2 && row[0] == "0" && row[1] == "1" && row[2] == "2" &&
        !in.is_chosen()) {
      in.doubt(row.line,
               "these could be the columns' numbers; remove them, or give --format table if they "
               "are cells");
    }
    has_floor = has_floor || are_numbers || row.text.find_first_of(".0123456789") != row.text.npos;
    could_be_maze |=
        is_spaced && !are_numbers && trim(row.text).find("  ") != std::string_view::npos;
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x].size() == 1) out.note_mark(row[x][0], x);
      out.add(cost_in_table(in, out, row[x]));
    }
  }
  if (out.height == 0) in.misfit(0, "there are no rows of cells");
  if (!has_floor && !in.is_chosen()) in.misfit(0, "the blanks are floor");
  if (in.fits() && !could_be_maze) in.looks = likeness::certain;
}

/// A Netpbm grey image, plain (P2) or raw (P5). As in ROS's map_server, a cell is free if it is
/// less than 0.196 of the way from white to black. The rest are occupied or unknown, and become
/// walls.
inline void read_pgm(reading& in, cell_list& out) {
  std::string_view rest = in.file->text();
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  const auto take = [&] {
    for (;; take_until(rest, is_line_end)) {
      take_until(rest, [&](char c) { return !is_space(c); });
      if (!rest.starts_with('#'))
        return take_until(rest, [&](char c) { return is_space(c) || c == '#'; });
    }
  };
  const std::string magic = lower_case(take());
  if (magic != "p2" && magic != "p5") return in.misfit(0, "a PGM image begins with P2 or P5");
  in.looks = likeness::certain;
  const std::size_t width = in.whole(take(), "width"), height = in.whole(take(), "height");
  const std::size_t white = in.whole(take(), "largest grey"), size = width * height;
  if (!cell_list::check_size(in, 0, width, height)) return;
  if (size == 0 || white == 0 || white > 65535) {
    return in.misfit(0,
                     "the width and height must be above 0, and the largest grey from 1 to 65535");
  }
  const std::size_t bytes = white > 255 ? 2 : 1;
  if (magic == "p5") {
    rest.remove_prefix(rest.starts_with("\r\n") && rest.size() == size * bytes + 2 ? 2
                                                                                   : !rest.empty());
    if (rest.size() < size * bytes) return in.misfit(0, "the image ends too soon");
  }
  while (out.costs.size() < size && in.fits()) {
    if (out.costs.size() == out.height * width) out.add_row(in, 0, width);
    std::size_t grey = magic == "p2" ? in.whole(take(), "grey of a pixel") : 0;
    for (std::size_t i = 0; magic == "p5" && i < bytes; ++i, rest.remove_prefix(1)) {
      grey = grey << 8U | static_cast<unsigned char>(rest[0]);
    }
    if (grey > white) return in.misfit(0, "a pixel is above the largest grey");
    const double by_shade = (white - grey) * 1000 < white * 196 ? 1 : wall_cost;
    out.add(out.legend->of_number(static_cast<double>(grey)).value_or(by_shade));
  }
  if (!take().empty()) in.misfit(0, "there are more pixels than the width and height allow");
  in.remark("light pixels are floor, dark and unknown ones walls");
}

}  // namespace lodestar::detail
