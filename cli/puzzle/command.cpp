// lodestar puzzle 806547231 --goal 012345678

#include "puzzle/command.hpp"
#include "puzzle/file.hpp"
#include "puzzle/solver.hpp"
#include "shell/file_flags.hpp"

#include <algorithm>

namespace lodestar::cli {

std::string draw_boards(const step_list& boards) {
  if (boards.size == 0) return "";
  constexpr std::size_t page = 80, most_drawn = 200;
  const std::size_t column = std::max<std::size_t>(boards.state(0).find('\n'), 5) + 3;
  const std::size_t across = page / column;
  std::string text;
  for (std::size_t first = 0; first < boards.size && boards.size <= most_drawn; first += across) {
    std::vector<std::string> lines;
    for (std::size_t step = first; step < std::min(first + across, boards.size); ++step) {
      const std::string panel =
          (step == 0 ? "start" : boards.action(step - 1)) + '\n' + boards.state(step);
      for (const text_line line : line_iterator(panel)) {
        lines.resize(std::max(lines.size(), line.number));
        lines[line.number - 1].resize((step - first) * column, ' ');
        lines[line.number - 1] += line.text;
      }
    }
    for (const std::string& line : lines) text += line + '\n';
    text += '\n';
  }
  if (!boards.action) return text;
  text += "the blank moves:";
  for (std::size_t step = 1; step < boards.size; ++step) text += ' ' + boards.action(step - 1);
  return text + '\n';
}

namespace {

class puzzle_command : public command {
 public:
  explicit puzzle_command(const puzzle_menus& menus) : menus_(menus) {}

  std::vector<argument> arguments() override {
    return files_.after(
        {{"board", &board_, R"(The tiles by rows, 0 for the blank: 806547231 or "8 0 6 ...")"},
         {"--file", &file_, "A file of boards"},
         {"--goal", &goal_, "A board, spiral, blank-first or blank-last (the default: 1 2 ... 0)"},
         {"--width", &width_, "The columns of a board that is not square"},
         {.name = "--heuristic",
          .into = &heuristic_,
          .help =
              "manhattan, misplaced, linear-conflict, patterns, or the patterns' sizes as in 7-8. "
              "The default is the fastest, or manhattan with --algorithm"}},
        "lines, ids, lengths, ids-and-lengths, rows or sized");
  }

  std::vector<label> offered(const shared_flags& flags) override {
    const puzzle_heuristic usual("");
    puzzle_guides<16> guides(flags, usual);
    return menus_.up_to_16(flags, guides, 9, 1).labels();
  }

  void run(session& current) override {
    const std::vector<puzzle_task> tasks =
        file_.empty() ? read_tasks(current) : current.read([&] { return read_tasks(current); });
    require(tasks.size() == 1 || current.flags.svg.empty(), "--svg draws only one board");
    const puzzle_heuristic heuristic(heuristic_);
    for (const puzzle_task& task : tasks) heuristic.check(task.layout);

    // Each run of boards of one size shares an algorithm and its memory.
    for (auto first = tasks.begin(), last = first; first != tasks.end(); first = last) {
      const int cells = first->layout.cells();
      last = std::find_if(first, tasks.end(),
                          [&](const puzzle_task& task) { return task.layout.cells() != cells; });
      if (cells <= 16) {
        solve_puzzles<16>(current, {first, last}, heuristic, menus_.up_to_16);
      } else {
        solve_puzzles<25>(current, {first, last}, heuristic, menus_.up_to_25);
      }
    }
  }

 private:
  std::vector<puzzle_task> read_tasks(session& current) const {
    require(board_.empty() != file_.empty(), "give either a board or --file");
    require(width_.value_or(2) >= 2, "--width must be from 2 to 5");
    if (file_.empty()) {
      std::string words;
      for (const std::string& word : board_) words += word + ' ';
      return {{layout_of(words, goal_, width_.value_or(0))}};
    }
    std::vector<puzzle_task> tasks =
        read_puzzles(text_file(path_of(file_)), goal_, width_.value_or(0), files_.options(current));
    if (tasks.size() == 1 && !tasks.front().length) tasks.front().name.clear();  // Draw it in full.
    return tasks;
  }

  puzzle_menus menus_;
  std::vector<std::string> board_;
  file_flags files_;
  std::string file_;
  std::string goal_;
  std::optional<int> width_;
  std::string heuristic_;
};

}  // namespace

subcommand puzzle_subcommand(const puzzle_menus& menus) {
  return {"puzzle", "Solve sliding puzzles, 2x2 to 5x5", std::make_shared<puzzle_command>(menus)};
}

}  // namespace lodestar::cli
