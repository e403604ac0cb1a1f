#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/checksum.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/pattern_database/abstraction.hpp>
#include <lodestar/heuristics/pattern_database/builder.hpp>
#include <lodestar/heuristics/pattern_database/file.hpp>
#include <lodestar/heuristics/pattern_database/options.hpp>
#include <lodestar/heuristics/pattern_database/table.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace lodestar {
namespace detail {

/// The problem's name, for people, and a hash of the whole title.
inline std::string table_file_name(const std::string& problem_name, const std::string& title) {
  std::string name;
  for (const char c : problem_name.substr(0, 40)) {
    const bool is_plain =
        (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    if (is_plain || !(name.empty() || name.ends_with('-'))) name += is_plain ? c : '-';
  }
  return name + '_' + hexadecimal(checksum(std::as_bytes(std::span(title)))) + ".table";
}

/// Whether `table` is the one that building would give: the goals cost 0, no step undercuts an
/// entry, and every other entry below the ceiling is the cost of some step.
template <abstraction A>
bool is_table_of(const A& space, const pattern_table& table, const std::function<bool()>& cancel) {
  constexpr std::size_t between_polls = 4096;
  std::vector<bool> is_attained(table.size());
  bool fits = true;
  const auto offer = [&](const state_t<A>& s, std::uint64_t cost) {
    const auto rank = static_cast<std::size_t>(space.rank(s));
    fits = fits && rank < table.size() && std::cmp_less_equal(table[rank], cost);
    if (fits && std::cmp_equal(table[rank], cost)) is_attained[rank] = true;
  };
  for (const auto& goal : space.goals()) offer(goal, 0);
  for (std::size_t rank = 0; fits && rank < table.size(); ++rank) {
    if ((rank + 1) % between_polls == 0 && cancel && cancel()) fail(build_cancelled());
    if (table[rank] == table.ceiling()) continue;
    const auto cost = static_cast<std::uint64_t>(table[rank]);
    for_each_predecessor(space, space.unrank(rank),
                         [&](const state_t<A>& previous, arithmetic auto step, const action_t<A>&) {
                           offer(previous, cost + clamp_to<std::uint32_t>(step));
                         });
  }
  for (std::size_t rank = 0; fits && rank < table.size(); ++rank) {
    fits = is_attained[rank] || table[rank] == table.ceiling();
  }
  return fits;
}

/// Makes the folder and any missing above it, for their owner alone. Saving reports a failure.
inline void make_private_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::path way;
  for (const std::filesystem::path& part : folder) {
    if (std::filesystem::create_directory(way /= part, ignored)) {
      std::filesystem::permissions(way, std::filesystem::perms::owner_all, ignored);
    }
  }
}

}  // namespace detail

/// The table of `space` in `file`. Unless the label is complete, it is checked against every step.
/// Throws `table_file_error`, or `build_cancelled` if `cancel` returns true.
template <labelled_abstraction A>
pattern_table open_table(const std::filesystem::path& file, const A& space,
                         const std::function<bool()>& cancel = nullptr) {
  const table_label label = space.label();
  pattern_table kept = open_table(file, label, shape_of(space));
  if (!label.is_complete && !detail::is_table_of(space, kept, cancel)) {
    detail::fail(bad_table_file(file, "it was built for other moves"));
  }
  return kept;
}

namespace detail {

template <labelled_abstraction A>
pattern_table cached_table(const A& space, const table_options& options) {
  const table_label label = space.label();
  const table_shape shape = shape_of(space);
  const std::filesystem::path file =
      options.folder / table_file_name(label.problem, table_title(label, shape));
  const auto warn = [&](const table_file_error& error, const char* remedy) {
    if (options.on_warning) options.on_warning(error.what() + std::string(remedy));
  };
  std::error_code ignored;  // saving reports what matters
  if (std::filesystem::exists(file, ignored)) {
    try {
      return open_table(file, space, options.cancel);
    } catch (const bad_table_file& error) {
      warn(error, "; building it again");
      std::filesystem::remove(file, ignored);  // in case this build is cancelled
    } catch (const table_file_error& error) {
      warn(error, "; building it again");  // the file may be good, and the memory short
    }
  }
  pattern_table built = build_table(space, options);
  make_private_folder(options.folder);
  try {
    save_table(file, built, label);
  } catch (const table_file_error& error) {
    warn(error, "; the table will not be kept");
  }
  return built;
}

}  // namespace detail

/// The table of `space`: from `options.folder` if a good one is there, else built, and saved there.
template <abstraction A>
pattern_table load_or_build_table(const A& space, const table_options& options = {}) {
  if constexpr (labelled_abstraction<A>) {
    if (!options.folder.empty()) return detail::cached_table(space, options);
  }
  detail::require(
      options.folder.empty(),
      "to keep its table in a folder, an abstraction needs `table_label label() const`");
  return build_table(space, options);
}

}  // namespace lodestar
