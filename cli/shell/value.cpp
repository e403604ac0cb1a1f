#include "shell/value.hpp"

#include <lodestar/io/number.hpp>

#include <nlohmann/json.hpp>

#include <ostream>

namespace lodestar::cli {
namespace {

/// Writes as it goes, and leaves the spelling of numbers and text to the JSON library.
struct json_writer {
  std::ostream& out;
  std::string pending = {};

  void write(const value& item) {
    std::visit(*this, item.held);
    if (pending.size() > 1 << 16) flush();
  }

  void flush() {
    out << pending;
    pending.clear();
  }

  void list(std::size_t size, const auto& item_at) {
    pending += '[';
    for (std::size_t at = 0; at < size; ++at) {
      if (at != 0) pending += ',';
      write(item_at(at));
    }
    pending += ']';
  }

  void operator()(const std::vector<value>& items) {
    list(items.size(), [&](std::size_t at) -> const value& { return items[at]; });
  }

  void operator()(const value::lazy_list& items) { list(items.size, items.at); }
  void operator()(std::int64_t number) { pending += std::to_string(number); }

  void operator()(const auto& scalar) {
    // A name that is not UTF-8 must not cost the user the answer.
    pending +=
        nlohmann::json(scalar).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
};

struct as_text {
  std::string operator()(std::nullptr_t) const { return "-"; }
  std::string operator()(bool truth) const { return truth ? "yes" : "no"; }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }
  std::string operator()(double number) const { return format_number(number); }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const std::vector<value>& list) const {
    return (*this)(value::lazy_list{list.size(), [&](std::size_t at) { return list[at]; }});
  }
  std::string operator()(const value::lazy_list& list) const {
    std::string text = "(";
    for (std::size_t at = 0; at < list.size; ++at)
      text.append(at == 0 ? "" : ",").append(to_text(list.at(at)));
    return text + ")";
  }
};

}  // namespace

std::string to_text(const value& item) { return std::visit(as_text{}, item.held); }

void write_json(std::ostream& out, const fields& object) {
  json_writer writer{out, "{"};
  for (const auto& member : object) {
    if (&member != object.data()) writer.pending += ',';
    writer(member.first);
    writer.pending += ':';
    writer.write(member.second);
  }
  writer.pending += "}\n";
  writer.flush();
}

}  // namespace lodestar::cli
