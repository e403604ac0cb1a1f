#pragma once

#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/formats/job_formats.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/scheduling_instance.hpp>
#include <lodestar/io/text_file.hpp>

#include <cstddef>
#include <optional>
#include <utility>

namespace lodestar {

/// Reads jobs in any of the formats in docs/files.md. `machines` is needed unless the file counts
/// them, and overrides the file.
inline scheduling_instance read_jobs(const text_file& file,
                                     std::optional<std::size_t> machines = std::nullopt,
                                     const read_options& options = {}) {
  using namespace detail;
  auto [found, in] =
      choose<job_list>(file, options, {}, {machines},
                       {{"table", "a job in each row", read_job_table},
                        {"list", "nothing but durations", read_job_list},
                        {"count", "a count and then the durations",
                         [](reading& a, job_list& out) { read_counted_durations(a, out, 1); }},
                        {"count", "a count and then the jobs",
                         [](reading& a, job_list& out) { read_counted_table(a, out, 1); }},
                        {"counts", "two counts and then the durations",
                         [](reading& a, job_list& out) { read_counted_durations(a, out, 2); }},
                        {"counts", "two counts and then the jobs",
                         [](reading& a, job_list& out) { read_counted_table(a, out, 2); }}});
  in.conclude(counted(found.durations.size(), "job", "jobs") + ", " +
              counted(*found.machines, "machine", "machines"));
  return {job_scheduling(std::move(found.durations), *found.machines), std::move(found.names)};
}

}  // namespace lodestar
