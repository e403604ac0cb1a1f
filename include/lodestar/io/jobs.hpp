#pragma once

#include <lodestar/io/number_line.hpp>
#include <lodestar/io/rows.hpp>
#include <lodestar/io/scheduling_instance.hpp>
#include <lodestar/io/text_file.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lodestar {

namespace detail {

class job_reader {
 public:
  explicit job_reader(const text_file& file) : file_(file), top_(data_lines(file, 3)) {}

  scheduling_instance read(std::optional<std::size_t> machines) && {
    const bool counted = machines ? is_laid_out_with_counts() : width(0) > 0;
    if (counted || is_list()) {
      read_list();
    } else {
      read_table();
    }
    if (!begins_with_counts() && !machines && !is_laid_out_with_counts()) {
      file_.reject(0, "give the number of machines: the file does not begin with the two counts");
    }
    if (counted) {
      const std::size_t stated = take_counts();
      machines = machines.value_or(stated);
    } else if (begins_with_counts() && !is_list() &&
               numbers_[0] == static_cast<double>(*machines)) {
      file_.reject(top_[0].number,
                   "the first two numbers could be durations, or count the machines and jobs; add "
                   "the header 'duration', or do not give the number of machines");
    }
    return {job_scheduling(std::move(numbers_), *machines), std::move(names_)};
  }

 private:
  /// How many numbers one of the first lines has; 0 if it has anything else.
  std::size_t width(std::size_t index) const {
    return index < top_.size() ? count_numbers(top_[index]) : 0;
  }

  /// "2,5" does not count, since it could be one.
  bool has_several_numbers(std::size_t index) const {
    return width(index) > 1 && !parse_decimal(trim(top_[index].text));
  }

  /// Two numbers, on one line or two, and then a line too long for a table of jobs.
  bool is_laid_out_with_counts() const {
    return (width(0) == 2 && width(1) > 2) ||
           (width(0) == 1 && width(1) == 1 && has_several_numbers(2));
  }

  /// Several durations a line. Short lines are left to the table reader, unless there is only one.
  bool is_list() const { return top_.size() == 1 ? has_several_numbers(0) : width(0) > 4; }

  bool begins_with_counts() const {
    return width(0) > 0 && names_.empty() && numbers_.size() > 2 && numbers_[0] >= 1 &&
           numbers_[0] == std::floor(numbers_[0]) &&
           numbers_[1] == static_cast<double>(numbers_.size() - 2);
  }

  /// Removes the two counts and returns that of the machines.
  std::size_t take_counts() {
    const double machines = numbers_[0];
    if (machines < 1 || machines > workload::max_machines || machines != std::floor(machines)) {
      file_.reject(top_[0].number, "the count of machines must be a whole number, 1 to 1,000,000");
    }
    if (!begins_with_counts()) {
      file_.reject(top_[width(0) == 1 ? 1 : 0].number,
                   "the count of jobs is " + format_number(numbers_[1]) + ", but " +
                       std::to_string(numbers_.size() - 2) + " durations follow");
    }
    numbers_.erase(numbers_.begin(), numbers_.begin() + 2);
    return static_cast<std::size_t>(machines);
  }

  void read_list() {
    decimal_marks marks;
    for (const text_line& line : data_lines(file_)) {
      append_numbers(file_, line, "duration", duration_fault, marks, numbers_);
    }
    marks.check(file_);
  }

  void read_table() {
    read_rows(file_,
              {{.names = "name job task id", .optional = true},
               {.names = "duration time length hours minutes seconds processing durations",
                .kind = column_kind::number}},
              [&](const row& job) {
                if (const char* cause = duration_fault(job.number(1))) {
                  job.reject(cause + (", not " + quote(job.text(1))));
                }
                if (job.has(0)) names_.emplace_back(job.text(0));
                numbers_.push_back(job.number(1));
              });
  }

  const text_file& file_;
  std::vector<text_line> top_;
  std::vector<double> numbers_;
  std::vector<std::string> names_;
};

}  // namespace detail

/// Reads durations, or rows of `name,duration`. A file may instead begin with its counts of
/// machines and jobs; it needs no `machines`, which override its own.
inline scheduling_instance read_jobs(const text_file& file,
                                     std::optional<std::size_t> machines = std::nullopt) {
  return detail::job_reader(file).read(machines);
}

}  // namespace lodestar
