#pragma once

#include <lodestar/detail/checksum.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/heuristics/pattern_database/abstraction.hpp>
#include <lodestar/heuristics/pattern_database/table.hpp>

#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <random>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

// Tables in files: a few lines of text, then the entries. docs/heuristics.md defines the format.
// A reader knows which table it wants, so it parses nothing: it compares the text with its own.
namespace lodestar {

/// A table's file cannot be used or written. `what()` names the file and the cause.
class table_file_error : public std::runtime_error {
 public:
  table_file_error(const std::filesystem::path& file, const std::string& cause)
      : std::runtime_error(file.string() + ": " + cause) {}
};

/// The file could be read, and does not hold the table that was wanted.
class bad_table_file : public table_file_error {
 public:
  using table_file_error::table_file_error;
};

namespace detail {

inline std::string hexadecimal(std::uint64_t number) {
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(number >> shift) & 15];
  return digits;
}

/// The lines that say which table a file holds.
inline std::string table_title(const table_label& label, table_shape shape) {
  require((label.problem + label.goal + label.pattern).find('\n') == std::string::npos,
          "each part of a table's label must be one line");
  const char* const order = std::endian::native == std::endian::little ? "little" : "big";
  return "lodestar pattern database\nversion: 1\nproblem: " + label.problem +
         "\ngoal: " + label.goal + "\npattern: " + label.pattern +
         "\nentries: " + std::to_string(shape.entries) + "\nbits: " + std::to_string(shape.bits) +
         "\nendian: " + order + '\n';
}

/// Everything before the entries, which begin on a cache line.
inline std::string table_header(const std::string& title, std::uint64_t sum) {
  std::string header = title + "checksum: " + hexadecimal(sum) + '\n';
  header.resize((header.size() + 63) / 64 * 64, '\n');
  return header;
}

inline void check_title(const std::filesystem::path& file, std::string_view text,
                        std::string_view title) {
  for (bool is_first = true; !title.empty(); is_first = false) {
    const std::string_view line = title.substr(0, title.find('\n') + 1);
    if (!text.starts_with(line)) {
      const std::string wanted(line.substr(0, line.size() - 1));
      fail(bad_table_file(file, is_first ? "this is not a pattern database"
                                         : "the header does not say \"" + wanted + '"'));
    }
    text.remove_prefix(line.size());
    title.remove_prefix(line.size());
  }
}

/// A file's bytes, aligned for 64-bit words, and what keeps them in memory.
struct loaded_file {
  std::shared_ptr<const void> owner;
  std::string_view text;
};

inline loaded_file map_file(const std::filesystem::path& file) {
  namespace interprocess = boost::interprocess;
  try {
    const interprocess::file_mapping opened(file.string().c_str(), interprocess::read_only);
    const auto region =
        std::make_shared<const interprocess::mapped_region>(opened, interprocess::read_only);
    return {region, {static_cast<const char*>(region->get_address()), region->get_size()}};
  } catch (const interprocess::interprocess_exception& cause) {
    fail(table_file_error(file, cause.what()));
  }
}

inline loaded_file copy_file_to_memory(const std::filesystem::path& file, std::size_t size) {
  const auto words = std::make_shared<std::vector<std::uint64_t>>((size + 7) / 8);
  const std::span bytes(reinterpret_cast<char*>(words->data()), size);
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    fail(table_file_error(file, "it cannot be read"));
  }
  return {words, {bytes.data(), size}};
}

inline loaded_file load_file(const std::filesystem::path& file) {
  std::error_code error;
  const auto size = static_cast<std::size_t>(std::filesystem::file_size(file, error));
  if (error) fail(table_file_error(file, error.message()));
  if (size == 0) fail(bad_table_file(file, "the file is empty"));
  // On Windows a mapped file cannot be replaced, and Boost 1.74 cannot map one by its wide name.
  constexpr bool names_are_wide = sizeof(std::filesystem::path::value_type) > 1;
  return names_are_wide ? copy_file_to_memory(file, size) : map_file(file);
}

}  // namespace detail

/// Writes `table` beside `file` and renames it into place, so that `file` is never partly written
/// and whoever has mapped an earlier one keeps that. Throws `table_file_error`.
inline void save_table(const std::filesystem::path& file, const pattern_table& table,
                       const table_label& label) {
  const std::span<const std::byte> entries = table.bytes();
  const std::string header =
      detail::table_header(detail::table_title(label, table.shape()), detail::checksum(entries));
  std::random_device unique;  // other processes may be saving the same table
  std::filesystem::path draft = file;
  draft += '.' + detail::hexadecimal((std::uint64_t{unique()} << 32) | unique()) + ".tmp";

  std::ofstream out(draft, std::ios::binary);
  out << header;
  out.write(reinterpret_cast<const char*>(entries.data()), std::ssize(entries));
  out.close();
  std::error_code error;
  if (out) std::filesystem::rename(draft, file, error);
  if (!out || error) {
    const std::string cause = error ? ": " + error.message() : "";
    std::filesystem::remove(draft, error);
    detail::fail(table_file_error(file, "it cannot be written" + cause));
  }
}

/// Maps `file` (on Windows, reads it) and checks every byte. Throws `table_file_error` unless it
/// holds, whole and undamaged, a table with this label and shape.
inline pattern_table open_table(const std::filesystem::path& file, const table_label& label,
                                table_shape shape) {
  const std::string title = detail::table_title(label, shape);
  const auto [owner, text] = detail::load_file(file);
  detail::check_title(file, text, title);

  const std::size_t header_size = detail::table_header(title, 0).size();
  const std::size_t size = header_size + shape.words() * sizeof(std::uint64_t);
  if (text.size() != size) {
    detail::fail(bad_table_file(
        file, "it has " + std::to_string(text.size()) + " bytes, not " + std::to_string(size)));
  }
  const std::span<const std::byte> bytes = std::as_bytes(std::span(text.substr(header_size)));
  if (!text.starts_with(detail::table_header(title, detail::checksum(bytes)))) {
    detail::fail(bad_table_file(file, "it is damaged: the checksum differs"));
  }
  return {{owner, reinterpret_cast<const std::uint64_t*>(bytes.data())}, shape};
}

}  // namespace lodestar
