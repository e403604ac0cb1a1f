#pragma once

// Graphs as a list of neighbours for each node.

#include <lodestar/io/formats/edge_list.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace lodestar::detail {

inline constexpr std::string_view list_punctuation = ",;:=()[]{}\"";

inline std::string_view without_apostrophes(std::string_view name) {
  const bool is_quoted = name.size() > 2 && name.starts_with('\'') && name.ends_with('\'');
  return is_quoted ? name.substr(1, name.size() - 2) : name;
}

/// "A: B C", "A -> B 5, C 3", an entry of a dictionary, or with no marker, networkx's "A B C".
struct adjacency_row {
  std::string_view head, marker, rest;

  explicit adjacency_row(std::string_view text) {
    text = text.substr(0, text.find(" # "));
    std::size_t at = text.npos;
    for (const std::string_view each : {"->", "=>", "\xE2\x86\x92", ":"}) {
      if (text.find(each) < at) at = text.find(marker = each);
    }
    if (at != text.npos) rest = text.substr(at + marker.size());
    const bool is_in_name =
        marker == ":" && rest.find(':') != rest.npos && rest.find_first_of(" \t{[") != 0;
    if (is_in_name) marker = {};  // 12:30 13:00
    const auto words =
        marker.empty() ? split(text, " \t,;{}\"") : split(text.substr(0, at), list_punctuation);
    if (words.empty() || (!marker.empty() && words.size() > 1)) return;
    head = without_apostrophes(words[0]);
    if (marker.empty()) rest = {words[0].data() + words[0].size(), text.data() + text.size()};
  }
};

/// A Python or JSON dictionary, with an entry on each line.
inline std::string one_entry_a_line(line_iterator lines) {
  std::string text(lines->number - 1, '\n');
  int depth = 0;
  for (const text_line& line : lines) {
    bool has_ended_entry = false;
    for (const char c : line.text.substr(0, line.text.find("# "))) {
      depth += (c == '{' || c == '[' || c == '(') - (c == '}' || c == ']' || c == ')');
      const bool ends_entry = c == ',' && depth == 1;
      has_ended_entry |= ends_entry;
      if (depth > 0 || c != '=') text += ends_entry ? '\n' : c;
      if (depth == 0 && c == '=') text.erase(text.find_last_of('\n') + 1);  // graph = {
    }
    text += depth > 1 || has_ended_entry ? ' ' : '\n';
  }
  return text;
}

/// The nodes that have a row.
class list_heads {
 public:
  explicit list_heads(reading& in) {
    const bool may_have_counts = in.rows.peek().size() <= 2;
    std::unordered_set<std::size_t> widths;
    for (row_reader ahead = in.rows; in.fits() && ahead.next();) {
      const adjacency_row row(ahead.row().text);
      if (row.head.empty()) continue;
      const std::size_t known = names_.size();
      const bool is_new = names_.find_or_add(row.head) == known;
      repeat_ |= !is_new;
      are_numbers_ &= is_number(row.head);
      have_markers_ |= !row.marker.empty();
      if (names_.size() == 3 && may_have_counts) widths.clear();
      widths.insert(ahead.row().size());
      // Without markers almost any file would fit, and a table of edges must not.
      const bool is_table = !have_markers_ && widths.size() == 1 &&
                            (*widths.begin() == 2 || *widths.begin() == 3) &&
                            (names_.size() > 64 || ahead.peek().size() == 0);
      if (!in.is_chosen() && (is_table || (!is_new && row.marker.empty()))) {
        in.misfit(ahead.row().line, "expected one row for each node");
      }
    }
  }

  [[nodiscard]] bool contains(std::string_view name) const { return names_.find(name).has_value(); }
  [[nodiscard]] bool have_markers() const { return have_markers_; }

  /// A row's names and costs. Blanks separate them, but a name with a row of its own may hold some.
  [[nodiscard]] std::vector<std::string_view> items(const adjacency_row& row) const {
    std::vector<std::string_view> all;
    for (const std::string_view piece : split(row.rest, list_punctuation)) {
      if (std::ranges::none_of(piece, is_blank)) {
        all.push_back(without_apostrophes(piece));
        continue;
      }
      const auto words = split(piece);
      const std::string_view but_last = trim(piece.substr(0, piece.size() - words.back().size()));
      if (contains(piece) || without_apostrophes(piece) != piece) {
        all.push_back(without_apostrophes(piece));
      } else if (contains(but_last) && is_number(words.back())) {
        all.insert(all.end(), {but_last, words.back()});
      } else {
        all.insert(all.end(), words.begin(), words.end());
      }
    }
    if (all.size() == 1 && is_among(lower_case(all[0]), "- none null") && !contains(all[0]))
      all.clear();
    return all;
  }

  /// Costs show by punctuation ("2:5", "2(5)", "2 5, 3 4"), or as numbers among names.
  [[nodiscard]] bool shows_costs(const adjacency_row& row,
                                 const std::vector<std::string_view>& items) const {
    const std::size_t pieces = split(row.rest, ",;]}").size();
    const auto is_cost = [&](std::string_view item) { return is_number(item) && !contains(item); };
    return row.rest.find_first_of(":=(") != row.rest.npos ||
           (pieces > 1 && pieces < items.size()) || (repeat_ && items.size() > 1) ||
           (!are_numbers_ && std::ranges::any_of(items, is_cost));
  }

 private:
  node_names names_;
  bool have_markers_ = false, repeat_ = false, are_numbers_ = true;
};

/// With `has_costs`, a cost follows each neighbour.
template <arithmetic Cost>
void read_adjacency_lists(reading& in, edge_list<Cost>& out, bool has_costs) {
  in.rows = in.rows.rest(separator::loose, "#");
  const fields first = in.rows.peek();
  const bool is_dictionary =
      first[0].starts_with('{') || (first[1] == "=" && first[2].starts_with('{'));
  const std::string entries = is_dictionary ? one_entry_a_line(in.rows.lines()) : "";
  if (is_dictionary) in.rows = row_reader(entries, separator::loose, "");
  const list_heads heads(in);
  bool are_all_neighbours = true, links_up = false;
  while (in.next()) {
    if (split(in.row().text, list_punctuation).empty()) continue;
    const adjacency_row row(in.row().text);
    if (row.head.empty() || row.marker.empty() == heads.have_markers() || row.head.ends_with('<') ||
        row.rest.find('>') != row.rest.npos) {
      return in.misfit("expected 'NODE: NEIGHBOURS'");
    }
    if (row.marker.size() > 1 || (!row.marker.empty() && row.rest.starts_with(' ')))
      in.looks = likeness::some;
    const auto items = heads.items(row);
    const bool shows_costs = heads.shows_costs(row, items);
    if (shows_costs && !has_costs && !in.is_chosen())
      return in.misfit("these are not all neighbours");
    are_all_neighbours = are_all_neighbours && !shows_costs &&
                         std::ranges::all_of(items, [&](std::string_view item) {
                           return heads.contains(item) && item != row.head;
                         });
    const graph_node from = out.node(row.head);
    for (std::size_t i = 0; i < items.size(); i += has_costs ? 2 : 1) {
      links_up = links_up || heads.contains(items[i]);
      if (!heads.have_markers() && !heads.contains(items[i]) && !in.is_chosen()) {
        return in.misfit(quote(items[i]) + " has no row");
      }
      const graph_node to = out.node(items[i]);
      out.add(in, from, to,
              has_costs ? in.number(i + 1 < items.size() ? items[i + 1] : "", "cost") : 1);
    }
  }
  if (out.count == 0) in.misfit(0, "there are no edges");
  if (has_costs && are_all_neighbours && !in.is_chosen()) in.misfit(0, "these are all neighbours");
  if (heads.have_markers() && links_up && in.fits()) in.looks = likeness::certain;
}

}  // namespace lodestar::detail
