#pragma once

#include "shell/steps.hpp"
#include "shell/value.hpp"

#include <lodestar/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace lodestar::cli {

/// What one search found, in a form that no longer depends on the problem's types.
struct report {
  std::string instance = {};  ///< Its name in a batch, where people get one line an instance.
  std::string algorithm = {};
  lodestar::status status = lodestar::status::solved;
  bool found = false;  ///< Whether there is a solution, which a limit does not rule out.
  value cost = {};
  value lower_bound = {};
  value path = std::vector<value>();
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  std::size_t peak_bytes = 0;
  double seconds = 0;
  fields extra = {};  ///< Further members of the JSON object.
  // What people see above the cost and the effort, in this order.
  step_list steps = {};
  std::string picture = {};
  std::string note = {};
};

/// The status, cost and effort of `found`. The caller adds the path and the picture.
template <problem Problem>
report report_of(const result<Problem>& found, std::string algorithm) {
  return {.algorithm = std::move(algorithm),
          .status = found.status,
          .found = static_cast<bool>(found),
          .cost = found ? value(found.cost) : value(),
          .lower_bound = found.status == status::no_solution ? value() : value(found.lower_bound),
          .expanded = found.stats.expanded,
          .generated = found.stats.generated,
          .peak_bytes = found.stats.peak_bytes,
          .seconds = found.stats.elapsed.count()};
}

/// 0 with a solution, 1 when there is none, 2 for bad input and 3 when a limit came first.
int exit_status_of(const report& outcome);

void write_json(std::ostream& out, const report& outcome);

/// The picture, the verdict and the effort; for an instance of a batch, one line.
void write_text(std::ostream& out, const report& outcome);

/// A table with a row a report.
std::string to_table(const std::vector<report>& outcomes, bool markdown);

}  // namespace lodestar::cli
