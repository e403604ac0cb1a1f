#include "puzzle/file.hpp"

#include <lodestar/io/formats/choose.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace lodestar::cli {
namespace {

using parsing::likeness;
using parsing::reading;
using tasks = std::vector<puzzle_task>;

constexpr std::string_view separators = " \t,;:|\"'";

/// 1, 2, 3 and so on clockwise from the top left, with the blank where the spiral ends.
std::vector<int> spiral(int width, int height) {
  std::vector<int> board(static_cast<std::size_t>(width * height));
  const auto at = [&](int x, int y) -> int& { return board.begin()[y * width + x]; };
  for (int tile = 1, x = 0, y = 0, dx = 1, dy = 0; tile < width * height;
       ++tile, x += dx, y += dy) {
    at(x, y) = tile;
    const int next_x = x + dx, next_y = y + dy;
    if (next_x < 0 || next_y < 0 || next_x == width || next_y == height ||
        at(next_x, next_y) != 0) {
      dx = -std::exchange(dy, dx);
    }
  }
  return board;
}

/// One line of a file: "name: tiles -> goal". Without the colon, the name ends with its last word.
struct board_line {
  std::string name, tiles, goal;
  bool has_arrow = false;

  explicit board_line(std::string_view text) {
    text = text.substr(0, text.find('#'));
    for (const std::string_view arrow : {"->", "=>", "\xE2\x86\x92"}) {
      const std::size_t at = text.find(arrow);
      if (at == text.npos) continue;
      has_arrow = true;
      goal = plain(text.substr(at + arrow.size()));
      text = text.substr(0, at);
    }
    std::size_t name_end = text.find(':') + 1;
    const auto words = parsing::split(text, separators);
    const auto is_tiles = [](std::string_view word) {
      return word.find_first_of("0123456789[(_-") == 0;
    };
    if (name_end == 0 && !words.empty() && !is_tiles(words[0])) {
      const std::string_view last = *std::find_if_not(words.rbegin(), words.rend(), is_tiles);
      name_end = static_cast<std::size_t>(last.data() - text.data()) + last.size();
    }
    name = stripped(text.substr(0, name_end));
    tiles = plain(text.substr(name_end));
  }

  /// Removes the first or last word of the tiles.
  std::string take_word(bool last) {
    const auto words = parsing::split(tiles, separators);
    std::string word(words.empty() ? "" : last ? words.back() : words.front());
    tiles = plain(tiles.substr(last ? 0 : word.size(), tiles.size() - word.size()));
    return word;
  }

  /// The cells of a row of a board: "806" is three. Any other line has none.
  std::size_t row_length() const {
    const auto words = parsing::split(tiles, " \t,;|[]()");
    const bool is_row =
        words.size() == 1 || std::ranges::all_of(words, [](auto word) { return word.size() <= 2; });
    const std::size_t cells = words.size() == 1 ? words[0].size() : words.size();
    return is_row && name.empty() && !has_arrow && cells <= puzzle_layout::max_side ? cells : 0;
  }

  static std::string_view stripped(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    return text.substr(0, text.find_last_not_of(separators) + 1);
  }
  static std::string plain(std::string_view text) {
    std::string unquoted(stripped(text));
    std::ranges::replace_if(unquoted, [](char c) { return c == '"' || c == '\''; }, ' ');
    return unquoted;
  }
};

/// The formats of a file of boards.
struct board_reader {
  std::string_view goal;
  int width;

  void add(reading& in, tasks& out, std::size_t line, const board_line& board, int columns) const {
    try {
      out.push_back(
          {layout_of(board.tiles, board.goal.empty() ? goal : board.goal, columns), board.name});
      if (board.name.empty()) out.back().name = std::to_string(out.size());
    } catch (const std::invalid_argument& error) {
      in.misfit(line, error.what());
    }
  }

  /// A board a line, perhaps between an id and its known length.
  void lines(reading& in, tasks& out, bool has_id, bool has_length) const {
    while (in.next()) {
      board_line board(in.row().text);
      if (board.row_length() == 0) in.looks = likeness::some;
      const std::string id = has_id ? board.take_word(false) : "0";
      const int length = has_length ? in.whole<int>(board.take_word(true), "length") : 0;
      in.whole(id, "id");
      if (has_id && board.name.empty()) board.name = id;
      if (length < 0) in.misfit("the length is negative");
      add(in, out, in.row().line, board, width);
      if (has_length && in.fits()) out.back().length = length;
    }
    if (out.empty()) in.misfit(0, "there is no board in this file");
    if (in.fits() && !has_id && !has_length) in.looks = likeness::certain;
  }

  /// The lines of one board, until `is_whole(lines, tiles)` or an arrow or the end.
  static std::string take_rows(
      reading& in, const std::function<bool(std::size_t, const std::string&)>& is_whole) {
    std::string text;
    for (std::size_t count = 1; in.next(); ++count) {
      board_line row(in.row().text);
      if (!row.name.empty() || row.has_arrow) in.misfit("expected a row of tiles");
      std::ranges::replace_if(row.tiles, [](char c) { return c == ';' || c == '|'; }, ' ');
      text += row.tiles + '\n';
      if (is_whole(count, text) || board_line(in.rows.peek().text).has_arrow) break;
    }
    return text;
  }

  /// A board, and its goal if a line with an arrow follows.
  void add_rows(reading& in, tasks& out, int columns,
                const std::function<bool(std::size_t, const std::string&)>& is_whole) const {
    const std::size_t line = in.rows.peek().line;
    board_line board("");
    board.tiles = take_rows(in, is_whole);
    if (const board_line after(in.rows.peek().text); after.has_arrow && after.tiles.empty()) {
      in.next();
      board.goal = after.goal.empty() ? take_rows(in, is_whole) : after.goal;
    }
    add(in, out, line, board, columns);
  }

  /// A row a line. An empty line ends a board, and a longer run than any board is of squares.
  void rows(reading& in, tasks& out) const {
    while (in.fits() && in.rows.peek().size() > 0) {
      std::size_t run = 1;
      parsing::row_reader ahead = in.rows;
      ahead.next();
      const std::size_t across = board_line(ahead.row().text).row_length();
      if (across < 2) return in.misfit(ahead.row().line, "expected a row of 2 to 5 tiles");
      const auto goes_on = [&] {
        return ahead.next() && !ahead.row().follows_gap && !board_line(ahead.row().text).has_arrow;
      };
      while (run <= puzzle_layout::max_side && goes_on()) ++run;
      in.looks = likeness::some;
      const bool is_square = run == 1 || run > puzzle_layout::max_side;
      add_rows(in, out, width, [&](std::size_t count, const std::string& /*tiles*/) {
        return count == (is_square ? across : run);
      });
    }
    if (out.empty()) in.misfit(0, "there is no board in this file");
  }

  /// Before each board its size: "3", or its rows and columns as in "3 4" or "3x4".
  void sized(reading& in, tasks& out) const {
    while (in.next()) {
      const std::string text = board_line(in.row().text).tiles;
      const auto sides = parsing::split(text, " \t,;xX");
      const auto is_side = [](std::string_view side) { return parsing::is_among(side, "2 3 4 5"); };
      if (sides.empty() || sides.size() > 2 || !std::ranges::all_of(sides, is_side)) {
        return in.misfit("expected a board's size, from 2 to 5");
      }
      if (sides.size() == 1) in.looks = likeness::some;
      const std::size_t line = in.row().line,
                        cells = in.whole(sides.front(), "") * in.whole(sides.back(), "");
      add_rows(in, out, width != 0 ? width : in.whole<int>(sides.back(), ""),
               [&](std::size_t /*count*/, const std::string& tiles) {
                 const auto is_tile = [](char c) { return parsing::is_digit(c) || c == '_'; };
                 return cells <=
                        (cells <= 10
                             ? static_cast<std::size_t>(std::ranges::count_if(tiles, is_tile))
                             : parsing::split(tiles, " \t,\n[]()/").size());
               });
      if (in.fits()) in.check_count(line, cells, out.back().layout.start().size(), "cells");
    }
    if (out.empty()) in.misfit(0, "there is no board in this file");
  }
};

}  // namespace

puzzle_layout layout_of(std::string_view start, std::string_view goal, int width) {
  const tiles board(start);
  std::string keyword = parsing::lower_case(goal);
  std::ranges::replace(keyword, '_', '-');
  if (!parsing::is_among(keyword, "blank-last blank-first spiral"))
    return puzzle_layout(board, goal, width);
  puzzle_layout usual(board, {}, width);
  if (keyword == "blank-last") return usual;
  if (keyword == "spiral")
    return puzzle_layout(board, spiral(usual.width(), usual.height()), width);
  std::vector<int> in_order(board.numbers().size());
  std::iota(in_order.begin(), in_order.end(), 0);
  return puzzle_layout(board, in_order, width);
}

std::vector<puzzle_task> read_puzzles(const text_file& file, std::string_view goal, int width,
                                      const read_options& options) {
  const board_reader read{goal, width};
  auto [found, in] = parsing::choose<tasks>(
      file, options, {.checks_names = true}, {},
      {{"lines", "a board on each line",
        [&](reading& a, tasks& out) { read.lines(a, out, false, false); }},
       {"ids", "an id and a board",
        [&](reading& a, tasks& out) { read.lines(a, out, true, false); }},
       {"lengths", "a board and its length",
        [&](reading& a, tasks& out) { read.lines(a, out, false, true); }},
       {"ids-and-lengths", "an id, a board and its length",
        [&](reading& a, tasks& out) { read.lines(a, out, true, true); }},
       {"rows", "a row on each line", [&](reading& a, tasks& out) { read.rows(a, out); }},
       {"sized", "a size and then a board", [&](reading& a, tasks& out) { read.sized(a, out); }}});
  for (const text_line& title : in.skipped) {
    auto numbers = parsing::split(title.text, " \t,;|[]()\"");
    std::erase_if(numbers, [](std::string_view word) {
      return !std::ranges::all_of(word, parsing::is_digit);
    });
    if (numbers.size() > 3 ||
        std::ranges::any_of(numbers, [](auto word) { return word.size() > 5; })) {
      file.reject(title.number,
                  "this could be a title or a mistyped board; mend it, or start it with '# '");
    }
  }
  in.conclude(parsing::counted(found.size(), "board", "boards"));
  return std::move(found);
}

}  // namespace lodestar::cli
