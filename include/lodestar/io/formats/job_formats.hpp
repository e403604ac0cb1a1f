#pragma once

#include <lodestar/io/formats/reading.hpp>
#include <lodestar/io/formats/table.hpp>
#include <lodestar/problems/job_scheduling/problem.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar::detail {

struct job_list {
  std::optional<std::size_t> machines;
  std::vector<double> durations = {};
  std::vector<std::string> names = {};

  void add(reading& in, double duration) {
    if (const char* cause = duration_fault(duration))
      in.misfit(cause + (", not " + format_number(duration)));
    durations.push_back(duration);
  }
  void need_machines(reading& in) const {
    if (!machines)
      in.misfit(0, "give the number of machines: the file does not begin with the two counts");
  }
};

/// Whether a row that commas have split, such as "2,5", could as well be one number.
inline bool could_be_one_number(const reading& in) {
  return in.rows.between() == separator::comma && is_number(in.row().text);
}

inline void read_job_rows(reading& in, job_list& out) {
  using namespace columns;
  bool are_decimals = true;
  std::vector<double> ids;
  for (table rows(in, {job, duration, predecessors, release, machine, quantity}); rows.next();) {
    if (rows.has(0)) out.names.emplace_back(rows.text(0));
    out.add(in, rows.number(1));
    are_decimals = are_decimals && !in.has_header && could_be_one_number(in);
    if (are_decimals) ids.push_back(*parse_decimal(in.row()[0]));
  }
  if (out.names.size() == 1 && is_number(out.names[0]) && !are_decimals && !in.has_header &&
      !in.is_chosen()) {
    in.misfit(0, "this is a list of two");
  }
  if (are_decimals && !counts_up(ids, 1) && in.options->decimal != '.') {
    in.doubt(0,
             "these rows could be numbers with a decimal comma (--decimal comma), or a name and "
             "a duration (--decimal point)");
  }
}

inline void read_job_table(reading& in, job_list& out) {
  read_job_rows(in, out);
  out.need_machines(in);
}

/// Adds the numbers of the rest of the file, and notes the shape of its rows.
struct number_rows {
  std::vector<double> firsts;
  std::vector<std::size_t> widths;

  /// It stops early once there are more than `most`.
  number_rows(reading& in, job_list& out, std::size_t most = absent) {
    bool are_decimals = true;
    while (out.durations.size() <= most && in.next()) {
      for (const std::string_view field : in.row()) out.add(in, in.number(field, "duration"));
      widths.push_back(in.row().size());
      firsts.push_back(out.durations[out.durations.size() - widths.back()]);
      are_decimals = are_decimals && could_be_one_number(in);
    }
    if (are_decimals && !in.is_chosen()) in.misfit(0, "expected durations");
  }
};

/// Several durations a line. What is shaped like a table, or begins with counts, is no list.
inline void read_job_list(reading& in, job_list& out) {
  if (in.rows.peek().size() < 2 && !in.is_chosen())
    return in.misfit(0, "expected several durations");
  const auto [firsts, widths] = number_rows(in, out);
  out.need_machines(in);
  if (widths.empty()) return in.misfit(0, "there are no durations");
  if (in.is_chosen()) return;
  if (widths[0] > 2) in.looks = likeness::some;
  const auto [narrowest, widest] = (std::ranges::minmax)(widths);
  const bool is_even = narrowest == widest;
  const bool is_table =
      widths.size() > 1 && is_even && (counts_up(firsts) || widest == 3 || widest == 4);
  if (is_table || (widths[0] == 2 && !is_even)) {
    in.misfit(0, "these could be counts or columns; add a header, or give --format list");
  }
}

/// The first numbers of a file: the count of jobs, perhaps after that of the machines.
struct job_counts {
  std::size_t line;
  std::vector<std::size_t> numbers;
  row_reader after;
  bool stand_alone = true;  ///< whether no duration shares their line
  bool share_a_line = false;

  job_counts(reading& in, std::size_t wanted) : line(in.rows.peek().line), after(in.rows) {
    while (numbers.size() < wanted && in.fits()) {
      if (!after.next()) in.misfit(0, "expected a count");
      for (const std::string_view field : after.row()) {
        stand_alone = numbers.size() < wanted;
        if (stand_alone) numbers.push_back(in.whole(field, "count"));
      }
    }
    share_a_line = wanted == 2 && after.row().line == line && stand_alone;
  }

  /// Two counts on a line of their own may come in either order.
  void settle(reading& in, job_list& out) {
    if (!in.fits()) return;
    const std::size_t found = out.durations.size();
    if (share_a_line && numbers[0] == found) std::swap(numbers[0], numbers[1]);
    if (numbers.size() == 2 && (numbers[0] < 1 || numbers[0] > workload::max_machines)) {
      in.misfit(line, "the count of machines must be a whole number, 1 to 1,000,000");
    }
    if (numbers.size() == 2) out.machines = out.machines.value_or(numbers[0]);
    in.check_count(line, numbers.back(), found, "jobs");
    if (found == 0) in.misfit(line, "there are no jobs");
    out.need_machines(in);
  }
};

/// One or two counts, and then the durations, laid out in any way.
inline void read_counted_durations(reading& in, job_list& out, std::size_t wanted) {
  job_counts counts(in, wanted);
  if (!in.fits()) return;
  const bool stand_out = counts.stand_alone && counts.after.peek().size() > 2;
  if (stand_out) in.looks = likeness::some;
  const std::size_t most =
      stand_out || in.is_chosen() ? absent : (std::ranges::max)(counts.numbers) + wanted;
  const auto [firsts, widths] = number_rows(in, out, most);
  if (!in.fits()) return;
  const bool is_other = !counts.stand_alone || (widths.back() > 1 && counts_up(firsts));
  if (wanted == 2 && out.machines && is_other && !in.is_chosen()) {
    return in.misfit(counts.line, "expected the counts on a line of their own");
  }
  out.durations.erase(out.durations.begin(),
                      out.durations.begin() + static_cast<std::ptrdiff_t>(wanted));
  counts.settle(in, out);
}

/// One or two counts, and then rows with names.
inline void read_counted_table(reading& in, job_list& out, std::size_t wanted) {
  job_counts counts(in, wanted);
  const fields first = counts.after.peek();
  if (!in.fits() || !counts.stand_alone ||
      (is_number(first[0]) && (wanted == 2 || first.size() == 1))) {
    return in.misfit(counts.line, "expected counts and then named jobs");
  }
  in.rows = counts.after;
  read_job_rows(in, out);
  counts.settle(in, out);
}

}  // namespace lodestar::detail
