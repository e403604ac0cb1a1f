#pragma once

#include <lodestar/detail/fail.hpp>
#include <lodestar/io/file_error.hpp>
#include <lodestar/io/number.hpp>
#include <lodestar/io/text.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace lodestar {

namespace detail {

/// Why `word` could not be read as a number: "the width 'x' is not a number".
inline std::string number_fault(std::string_view word, std::string_view what) {
  const std::string subject = "the " + std::string(what) + " ";
  if (word.empty()) return subject + "is missing";
  if (!parse_number<double>(word)) return subject + quote(word) + " is not a number";
  const bool is_whole = word.find_first_of(".eE") == word.npos;
  return subject + quote(word) +
         (is_whole ? " is out of range" : " is not written as a whole number");
}

}  // namespace detail

/// A line without its line end. Numbers count from 1.
struct text_line {
  std::string_view text;
  std::size_t number = 0;
};

/// Walks the lines of a text, whether they end in LF, CRLF or CR. It is its own range.
class line_iterator {
 public:
  using value_type = text_line;
  using difference_type = std::ptrdiff_t;

  line_iterator() = default;
  explicit line_iterator(std::string_view text, std::size_t first_number = 1)
      : rest_(text), line_{{}, first_number - 1} {
    ++*this;
  }

  const text_line& operator*() const { return line_; }
  const text_line* operator->() const { return &line_; }
  bool operator==(std::default_sentinel_t /*end*/) const { return done_; }
  void operator++(int) { ++*this; }
  line_iterator& operator++() {
    done_ = rest_.empty();
    if (done_) return *this;
    // Files that were joined end to end each bring a byte-order mark.
    if (rest_.starts_with(detail::utf8_mark)) rest_.remove_prefix(detail::utf8_mark.size());
    line_ = {detail::take_until(rest_, [](char c) { return detail::is_line_end(c); }),
             line_.number + 1};
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    return *this;
  }

  [[nodiscard]] line_iterator begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

 private:
  std::string_view rest_;
  text_line line_;
  bool done_ = true;
};

/// The text of a file, and the name to blame in messages. Every reader takes one, so each reads
/// from a path, `read_x(text_file("roads.csv"))`, or from memory, `text_file("name", "A B 5")`.
class text_file {
 public:
  /// Larger files are refused.
  static constexpr std::size_t max_bytes = 4'000'000'000;

  explicit text_file(const std::filesystem::path& path) : text_file(name_of(path), "") {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) reject(0, "this is a folder, not a file");
    std::ifstream in(path, std::ios::binary);
    if (!in) reject(0, "cannot open the file" + (error ? ": " + error.message() : ""));
    const auto size = std::filesystem::file_size(path, error);  // A pipe has none.
    if (!error) text_.reserve(checked_size(size));
    std::string block(std::size_t{1} << 16U, '\0');
    while (in.read(block.data(), std::ssize(block)).gcount() > 0) {
      const std::string_view bytes(block.data(), static_cast<std::size_t>(in.gcount()));
      if (text_.empty()) refuse_binary(bytes);
      text_.append(bytes);
      checked_size(text_.size());
    }
    if (in.bad()) reject(0, "cannot read the file");
    text_ = detail::without_byte_order_mark(std::move(text_));
  }

  /// `bytes` is UTF-8, or UTF-16 with a byte-order mark.
  text_file(std::string name, std::string bytes)
      : name_(std::move(name)), text_(detail::without_byte_order_mark(std::move(bytes))) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] line_iterator lines() const { return line_iterator(text_); }

  /// Throws a `file_error`. Line 0 blames the file as a whole.
  [[noreturn]] void reject(std::size_t line, const std::string& cause) const {
    detail::fail(file_error(name_, line, cause));
  }

  /// Reads `word` as a number, or rejects the line: "the width 'x' is not a whole number".
  template <detail::parsable_number Number>
  [[nodiscard]] Number number(std::size_t line, std::string_view word,
                              std::string_view what) const {
    if (const auto value = parse_number<Number>(word)) return *value;
    reject(line, detail::number_fault(word, what));
  }

 private:
  /// In UTF-8, as all messages are. On Windows `string()` throws if the code page lacks a letter.
  static std::string name_of(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
  }

  std::size_t checked_size(std::uintmax_t size) const {  // NOLINT(modernize-use-nodiscard)
    if (size > max_bytes) reject(0, "the file is larger than the limit of 4 GB");
    return static_cast<std::size_t>(size);
  }

  void refuse_binary(std::string_view first_bytes) const {
    if (first_bytes.substr(0, 16).find('\0') != std::string_view::npos &&
        !detail::is_utf16(first_bytes) && !first_bytes.starts_with("P5")) {  // a PGM image
      reject(0, "this is not a text file; unpack it, or save it as UTF-8 text or CSV");
    }
  }

  std::string name_;
  std::string text_;
};

}  // namespace lodestar
