#include "shell/report.hpp"

#include <lodestar/io/table.hpp>

#include <iomanip>
#include <ostream>
#include <sstream>

namespace lodestar::cli {
namespace {

std::string name_of(status outcome) { return std::string(lodestar::to_string(outcome)); }

std::string rounded(double number, int decimals) {
  return (std::ostringstream() << std::fixed << std::setprecision(decimals) << number).str();
}

std::string time_text(double seconds) {
  return seconds < 1 ? rounded(seconds * 1e3, 3) + " ms" : rounded(seconds, 2) + " s";
}

std::string size_text(std::size_t bytes) {
  const double kib = static_cast<double>(bytes) / 1024;
  return kib < 1024 ? rounded(kib, 1) + " KiB" : rounded(kib / 1024, 1) + " MiB";
}

const char* meaning_of(status outcome) {
  switch (outcome) {
    case status::no_solution:
      return "no goal can be reached";
    case status::cutoff:
      return "a bound on depth, cost or width, or an estimate, hid some states";
    case status::local_optimum:
      return "no move is better";
    case status::expansion_limit:
      return "stopped at --max-expansions";
    case status::memory_limit:
      return "stopped before running out of memory";
    case status::time_limit:
      return "stopped at --timeout";
    case status::cancelled:
      return "interrupted";
    case status::invalid_cost:
      return "a step's cost is negative or not a number";
    case status::cost_overflow:
      return "the cost is too large to count";
    default:
      return "no further goal";
  }
}

std::string verdict(const report& outcome) {
  std::string text = name_of(outcome.status) + ": ";
  const std::string bound = to_text(outcome.lower_bound);
  text += outcome.found ? "cost " + to_text(outcome.cost) : meaning_of(outcome.status);
  if (outcome.found && to_text(outcome.cost) == bound) return text + " (optimal)";
  if (bound != "-" && bound != "0") return text + " (lower bound " + bound + ")";
  return text;
}

std::string effort(const report& outcome) {
  std::string text = outcome.algorithm + ": ";
  if (outcome.expanded > 0 || outcome.generated > 0) {
    text += std::to_string(outcome.expanded) + " expanded, " + std::to_string(outcome.generated) +
            " generated, " + size_text(outcome.peak_bytes) + ", ";
  }
  return text + time_text(outcome.seconds);
}

}  // namespace

int exit_status_of(const report& outcome) {
  if (outcome.found) return 0;
  if (outcome.status == status::invalid_cost) return 2;
  return is_limit(outcome.status) ? 3 : 1;
}

void write_json(std::ostream& out, const report& outcome) {
  fields object = {{"status", name_of(outcome.status)},
                   {"cost", outcome.cost},
                   {"path", outcome.path},
                   {"expanded", outcome.expanded},
                   {"generated", outcome.generated},
                   {"seconds", outcome.seconds},
                   {"algorithm", outcome.algorithm},
                   {"lower_bound", outcome.lower_bound},
                   {"peak_bytes", outcome.peak_bytes}};
  if (!outcome.instance.empty()) object.emplace_back("instance", outcome.instance);
  object.insert(object.end(), outcome.extra.begin(), outcome.extra.end());
  write_json(out, object);
}

void write_text(std::ostream& out, const report& outcome) {
  if (!outcome.instance.empty()) {
    out << outcome.instance + ": " + verdict(outcome) + "; " + effort(outcome) + '\n';
    return;
  }
  list_steps(out, outcome.steps);
  out << outcome.picture << outcome.note << verdict(outcome) + '\n' + effort(outcome) + '\n';
}

std::string to_table(const std::vector<report>& outcomes, bool markdown) {
  text_table table({"algorithm", "status", "cost", "expanded", "generated", "memory", "time"});
  table.align_right_from(2);
  for (const report& row : outcomes) {
    table.add({row.algorithm, name_of(row.status), to_text(row.cost), std::to_string(row.expanded),
               std::to_string(row.generated), size_text(row.peak_bytes), time_text(row.seconds)});
  }
  return markdown ? table.markdown() : table.text();
}

}  // namespace lodestar::cli
