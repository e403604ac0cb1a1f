#pragma once

// Reads a table of your own by the rules in docs/files.md.

#include <lodestar/io/formats/choose.hpp>
#include <lodestar/io/formats/table.hpp>
#include <lodestar/io/read_options.hpp>
#include <lodestar/io/text_file.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar {

/// A row of data. Columns are counted as the reader listed them, whatever their order in the file.
class row {
 public:
  row(const detail::reading& in, const detail::table& cells) : in_(in), cells_(cells) {}

  /// False only for an optional column that the file lacks.
  [[nodiscard]] bool has(std::size_t column) const { return cells_.has(column); }
  /// Valid until the next row.
  [[nodiscard]] std::string_view text(std::size_t column) const { return cells_.text(column); }
  [[nodiscard]] double number(std::size_t column) const { return cells_.number(column); }
  [[nodiscard]] std::size_t line() const { return in_.row().line; }
  [[noreturn]] void reject(const std::string& cause) const { in_.file->reject(line(), cause); }

 private:
  const detail::reading& in_;
  const detail::table& cells_;
};

/// Calls `take` with each row of data in `file`, or throws a `file_error`. Given `is_known`, titles
/// and headers in any words are skipped unless they name something in the data; without it, only
/// those that cannot be a mistyped row are.
void read_rows(const text_file& file, const std::vector<column>& columns,
               std::invocable<const row&> auto take, const name_test& is_known = nullptr,
               const read_options& options = {}) {
  // `take` cannot be undone, so it is called only once all the rows are known to fit.
  using start = std::optional<detail::reading>;
  const auto check = [&](detail::reading& in, start& kept) {
    kept = in;
    for (detail::table cells(in, columns); cells.next();) {
    }
  };
  auto [in, checked] = detail::choose<start>(file, options, {.checks_names = is_known != nullptr},
                                             {}, {{"table", "a table", check}});
  std::size_t count = 0;
  for (detail::table cells(*in, columns); cells.next(); ++count) take(row(*in, cells));
  checked.conclude(detail::counted(count, "row", "rows"), is_known);
}

}  // namespace lodestar
