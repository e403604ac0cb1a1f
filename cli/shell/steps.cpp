#include "shell/steps.hpp"

#include <lodestar/io/draw/svg.hpp>
#include <lodestar/io/table.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <ostream>

namespace lodestar::cli {

void list_steps(std::ostream& out, const step_list& steps) {
  if (steps.size == 0) return;
  const text_table table(steps.action ? text_table::row{"step", "state", "after"}
                                      : text_table::row{"step", "state"});
  const auto row_at = [&](std::size_t step) {
    text_table::row cells = {std::to_string(step), steps.state(step)};
    if (steps.action) cells.push_back(step == 0 ? "" : steps.action(step - 1));
    return cells;
  };
  table.stream(steps.size, row_at, [&](const std::string& line) { out << line; });
  out << '\n';
}

std::string draw_steps(const step_list& steps) {
  constexpr std::size_t most_drawn = 10'000;
  std::vector<std::string> states;
  std::vector<std::string> actions;
  for (std::size_t step = 0; step < std::min(steps.size, most_drawn); ++step) {
    states.push_back(steps.state(step));
    if (steps.action && step != 0) actions.push_back(steps.action(step - 1));
  }
  if (steps.size > most_drawn) {
    states.push_back("and " + std::to_string(steps.size - most_drawn) + " more");
    if (steps.action) actions.emplace_back();
  }

  constexpr double letter = 7.5, line = 16, margin = 8, page = 900;
  std::size_t letters = 8, lines = 1;
  for (const std::string& action : actions) letters = std::max(letters, action.size() + 4);
  for (const std::string& state : states) {
    for (const text_line each : line_iterator(state)) {
      letters = std::max(letters, each.text.size());
      lines = std::max(lines, each.number);
    }
  }
  const double width = static_cast<double>(letters) * letter + 3 * margin;
  const double height = static_cast<double>(lines + 1) * line + 3 * margin;
  const std::size_t across = std::clamp<std::size_t>(static_cast<std::size_t>(page / width), 1,
                                                     std::max<std::size_t>(states.size(), 1));
  const std::size_t down = std::max<std::size_t>((states.size() + across - 1) / across, 1);

  svg_canvas canvas(static_cast<double>(across) * width + margin,
                    static_cast<double>(down) * height + margin);
  if (states.empty()) canvas.text({margin, line + margin}, "no solution");
  for (std::size_t step = 0; step < states.size(); ++step) {
    const std::size_t row = step / across;
    const double x = static_cast<double>(step % across) * width + margin;
    const double y = static_cast<double>(row) * height + margin + line;
    const std::string action = step == 0 || actions.empty() ? "" : ' ' + actions[step - 1];
    canvas.text({x, y - 4}, std::to_string(step) + action, R"(fill="#555")");
    canvas.rectangle({x, y}, width - margin, height - line - margin,
                     R"(rx="4" fill="#eef3fa" stroke="#8aa")");
    for (const text_line each : line_iterator(states[step])) {
      canvas.text({x + margin, y + 4 + static_cast<double>(each.number) * line}, each.text,
                  R"(font-family="monospace" xml:space="preserve")");
    }
  }
  return std::move(canvas).finish();
}

}  // namespace lodestar::cli
