#pragma once

// Maps with a character for each cell: Moving AI's, and mazes as people type them.

#include <lodestar/io/formats/cell_list.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar::detail {

/// The stored cost of each character, or 0 if it has no meaning.
class symbol_costs {
 public:
  explicit symbol_costs(std::invocable<char> auto cost_of) {
    for (std::size_t code = 0; code < costs_.size(); ++code) {
      if (const auto cost = cost_of(static_cast<char>(code)))
        costs_[code] = initial_terrain({}, *cost);
    }
  }

  bool add_row(reading& in, cell_list& out, const text_line& row) const {
    const auto cost = [&](char symbol) { return costs_[static_cast<unsigned char>(symbol)]; };
    if (std::string_view rest(std::ranges::find(row.text, 0.0F, cost), row.text.end());
        !rest.empty()) {
      std::string symbol;
      append_character(symbol, take_character(rest));
      in.misfit(row.number,
                "the character " + quote(symbol) + " in " + quote(row.text) +
                    " is not in the legend: '.' is open, '@' a wall, 1 to 9 a cost, and "
                    "--cost adds others");
    }
    if (!out.add_row(in, row.number, row.text.size())) return false;
    out.costs.resize(out.height * out.width);
    std::ranges::transform(row.text, out.costs.end() - std::ssize(row.text), cost);
    return true;
  }

 private:
  std::array<float, 256> costs_{};
};

/// Takes what stands above the line `map`, and returns the height.
inline std::size_t take_map_header(reading& in, line_iterator& line, cell_list& out) {
  std::size_t height = 0;
  for (; lower_case(trim(line->text)) != "map"; ++line) {
    std::string_view rest = line->text;
    const std::string key = lower_case(take_word(rest));
    if (key == "type" && lower_case(trim(rest)) != "octile") {
      in.file->reject(line->number, "the map's type is " + quote(trim(rest)) + ", not 'octile'");
    }
    if (key != "width" && key != "height") continue;
    const int side = in.file->number<int>(line->number, trim(rest), key);
    if (side < 1 || side > cell::max_side) {
      in.file->reject(line->number, "the " + key + " must be from 1 to 32767");
    }
    (key == "width" ? out.width : height) = static_cast<std::size_t>(side);
  }
  if (out.width == 0 || height == 0) {
    in.file->reject(line->number, "the header must give a height and a width before 'map'");
  }
  ++line;
  return height;
}

inline void read_moving_ai(reading& in, cell_list& out) {
  line_iterator line = in.rows.lines();
  const auto is_marker = [](text_line each) {
    return trim(each.text).size() == 3 && lower_case(trim(each.text)) == "map";
  };
  if (std::ranges::none_of(line, is_marker)) return in.misfit(0, "there is no line 'map'");
  in.looks = likeness::certain;
  const std::size_t height = take_map_header(in, line, out);
  const grid_legend& legend = *out.legend;
  const symbol_costs costs([&](char symbol) { return legend[symbol]; });
  for (text_line row : line) {
    if (!legend[' ']) row.text = trim(row.text);
    if (row.text.empty()) continue;
    if (out.height == height) {
      return in.misfit(row.number,
                       "there are more rows than the height, " + std::to_string(height));
    }
    if (!costs.add_row(in, out, row)) return;
  }
  if (out.height < height) {
    in.misfit(0, "the height is " + std::to_string(height) + ", but the file ends after " +
                     counted(out.height, "row", "rows"));
  }
}

/// The rows of a maze. Unless it has dots or digits, blanks are its floor, so that an indent may be
/// floor, and so may the end of a short row, where editors drop blanks.
class maze_rows {
 public:
  std::vector<std::pair<std::string, std::size_t>> all;  ///< with their lines

  maze_rows(reading& in, bool keeps_blanks) {
    for (const auto [text, line] : in.rows.lines()) {
      if (!text.empty() && !text.starts_with("```"))
        add(text, keeps_blanks ? text : trim(text), line);
    }
    const auto is_blank_row = [](const auto& row) { return trim(row.first).empty(); };
    if (!keeps_blanks)
      std::erase_if(all, [&](const auto& row) {
        return is_blank_row(row) && (has_dots_ || row.first.size() != width_);
      });
    if (all.empty() || !cell_list::check_size(in, 0, width_ - indent_, all.size())) {
      all.clear();
      return;
    }
    for (auto& [row, line] : all) {
      if (!has_dots_) row.resize(width_, ' ');
      row = has_dots_ && !has_inner_blanks_ && !keeps_blanks ? std::string(trim(row))
                                                             : row.substr(indent_);
    }
    if (!keeps_blanks && !has_dots_) check_margins(in);
  }

 private:
  /// Blanks beside the maze, or an empty line within it, matter only where no wall shuts them out.
  void check_margins(reading& in) const {
    const auto is_open = [&](std::size_t x) {
      const auto opens = [&](const auto& row) {
        return std::string_view("#@+-|").find(row.first[x]) == row.first.npos;
      };
      return std::ranges::count_if(all, opens) > 1;
    };
    if ((indent_ > 0 && is_open(0)) || (shortest_ > width_ && is_open(width_ - indent_ - 1))) {
      in.doubt(0, "the blanks beside the maze could be floor; remove them, or write floor as '.'");
    }
    const auto has_gap = [](const auto& above, const auto& below) {
      return below.second > above.second + 1 && (above.first[0] == ' ' || below.first[0] == ' ');
    };
    if (const auto above = std::ranges::adjacent_find(all, has_gap); above != all.end()) {
      in.doubt(above->second + 1,
               "this empty line could be a row of floor; remove it, or write floor as '.'");
    }
  }

  void add(std::string_view text, std::string_view cells, std::size_t line) {
    std::string& row = all.emplace_back(text, line).first;
    if (cells.empty()) return;
    const std::size_t margin =
        text.size() - cells.size() - static_cast<std::size_t>(cells.data() - text.data());
    row.resize(text.size() - margin);
    if (row.find('\xE2') != row.npos)
      boost::algorithm::replace_all(row, "\xE2\x96\x88", "#");  // a full block
    indent_ = (std::min)(indent_, static_cast<std::size_t>(cells.data() - text.data()));
    width_ = (std::max)(width_, row.size());
    shortest_ = (std::min)(shortest_, row.size() + margin);
    has_inner_blanks_ |= cells.find(' ') != cells.npos;
    has_dots_ = has_dots_ || cells.find_first_of(".123456789") != cells.npos;
  }

  std::size_t indent_ = std::string::npos, shortest_ = std::string::npos, width_ = 0;
  bool has_inner_blanks_ = false, has_dots_ = false;
};

inline void read_maze(reading& in, cell_list& out) {
  in.looks = likeness::some;
  const symbol_costs costs([&](char symbol) { return out.cost_in_maze(symbol); });
  const maze_rows rows(in, (*out.legend)[' '].has_value());
  for (const auto& [row, line] : rows.all) {
    if (!costs.add_row(in, out, {row, line})) return;
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x] >= 'A') out.note_mark(row[x], x);
    }
  }
  if (out.height == 0) in.misfit(0, "there are no rows of cells");
}

}  // namespace lodestar::detail
