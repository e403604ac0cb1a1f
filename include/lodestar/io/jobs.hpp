#pragma once

#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/formats/matrix.hpp>
#include <lodestar/io/formats/table.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/scheduling_instance.hpp>
#include <lodestar/io/text_file.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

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

inline void read_job_table(reading& in, job_list& out) {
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
  if (are_decimals && !counts_up(ids) && in.options->decimal != '.') {
    in.doubt(0,
             "these rows could be numbers with a decimal comma (--decimal comma), or a name and "
             "a duration (--decimal point)");
  }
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
  const bool is_table =
      widths.size() > 1 && narrowest == widest && (counts_up(firsts) || widest == 3 || widest == 4);
  if (is_table || (widths[0] == 2 && widest > 2)) {
    in.misfit(
        0, "these could be the columns of a table; name them in a header, or give --format list");
  }
}

/// The count of jobs, after that of the machines if it `has_machines`, and then the durations.
inline void read_counted_jobs(reading& in, job_list& out, bool has_machines) {
  const std::size_t counts = has_machines ? 2 : 1, line = in.rows.peek().line;
  std::vector<std::string> top;
  row_reader ahead = in.rows;
  while (top.size() < counts && ahead.next())
    top.insert(top.end(), ahead.row().begin(), ahead.row().end());
  const bool stand_out = top.size() == counts && ahead.peek().size() > 2;
  const auto jobs = top.size() < counts ? std::nullopt : parse_number<std::size_t>(top[counts - 1]);
  if (!jobs) return in.misfit(line, "expected the count of jobs");
  if (stand_out) in.looks = likeness::some;
  const auto [firsts, widths] =
      number_rows(in, out, stand_out || in.is_chosen() ? absent : *jobs + counts);
  if (!in.fits()) return;
  const bool is_other = top.size() > counts || (widths.back() > 1 && counts_up(firsts));
  if (has_machines && out.machines && is_other && !in.is_chosen())
    return in.misfit(line, "expected the counts on a line of their own");
  if (has_machines) {
    const std::size_t machines = parse_number<std::size_t>(top[0]).value_or(0);
    if (machines < 1 || machines > workload::max_machines) {
      return in.misfit(line, "the count of machines must be a whole number, 1 to 1,000,000");
    }
    out.machines = out.machines.value_or(machines);
  }
  out.durations.erase(out.durations.begin(),
                      out.durations.begin() + static_cast<std::ptrdiff_t>(counts));
  in.check_count(line, *jobs, out.durations.size(), "jobs");
  if (*jobs == 0) in.misfit(line, "there are no jobs");
  out.need_machines(in);
}

inline void read_counted_job_table(reading& in, job_list& out) {
  const std::size_t line = in.rows.peek().line;
  const auto count = in.take_count();
  if (!count || (in.title.data.size() == 1 && is_number(in.rows.peek()[0])))
    return in.misfit(line, "expected the count of jobs");
  read_job_table(in, out);
  in.check_count(line, *count, out.durations.size(), "jobs");
}

}  // namespace detail

/// Reads jobs in any of the formats in docs/files.md. `machines` is needed unless the file counts
/// them, and overrides the file.
inline scheduling_instance read_jobs(const text_file& file,
                                     std::optional<std::size_t> machines = std::nullopt,
                                     const read_options& options = {}) {
  using namespace detail;
  auto [found, in] = choose<job_list>(
      file, options, {}, {machines},
      {{"table", "a job in each row", read_job_table},
       {"list", "nothing but durations", read_job_list},
       {"count", "the count of jobs and then their durations",
        [](reading& a, job_list& out) { read_counted_jobs(a, out, false); }},
       {"count", "the count of jobs and then a job in each row", read_counted_job_table},
       {"counts", "the counts of machines and jobs and then the durations",
        [](reading& a, job_list& out) { read_counted_jobs(a, out, true); }}});
  in.conclude(counted(found.durations.size(), "job", "jobs") + ", " +
              counted(*found.machines, "machine", "machines"));
  return {job_scheduling(std::move(found.durations), *found.machines), std::move(found.names)};
}

}  // namespace lodestar
