#pragma once

#include <lodestar/io/formats/edge_list.hpp>
#include <lodestar/io/formats/edges.hpp>
#include <lodestar/io/formats/header.hpp>
#include <lodestar/io/formats/reading.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::detail {

/// `a b {'weight': 1}`. As in networkx, an edge without a cost costs 1.
template <arithmetic Cost>
void read_networkx(reading& in, edge_list<Cost>& out) {
  in.rows = in.rows.rest(separator::loose, "#");
  in.has_header = true;
  std::string used;
  std::vector<std::string_view> keys, earlier_keys, values;
  std::vector<std::size_t> found, oneway;
  while (in.next()) {
    const std::string_view text = in.row().text;
    if (!in.row()[2].starts_with('{') || in.row()[1] == "=")
      return in.misfit("expected two nodes, and attributes in {}");
    in.looks = likeness::certain;
    keys.swap(earlier_keys);
    keys.clear();
    values.clear();
    for (const std::string_view item : split(text.substr(text.find('{')), "{,}")) {
      const auto parts = split(item, "'\":()");  // 'weight': np.float64(1.5)
      if (item.ends_with(':')) return in.misfit("the attribute " + quote(item) + " has no value");
      if (parts.size() < 2) continue;
      keys.push_back(parts.front());
      values.push_back(parts.back());
    }
    if (keys != earlier_keys) {
      found = candidates(columns::cost, keys, *in.options);
      oneway = candidates(columns::oneway, keys, *in.options);
    }
    const bool is_open = choice_for(columns::cost, *in.options) == nullptr;
    if (!found.empty() && used.empty()) used = keys[found[0]];
    if (found.size() > 1 || (found.empty() ? is_open && std::ranges::any_of(values, is_number)
                                           : keys[found[0]] != used)) {
      return in.misfit(
          "it is unclear which attribute is the cost; give --columns cost=NAME or cost=none");
    }
    const graph_node tail = out.node(in.row()[0]), head = out.node(in.row()[1]);
    const bool is_two_way = !oneway.empty() && yes_or_no(values[oneway[0]]) == false;
    if (!oneway.empty() && !is_two_way) out.refuse_if_undirected(in);
    out.add(in, tail, head, found.empty() ? 1 : in.number(values[found[0]], "cost", true),
            is_two_way);
  }
  const std::string* const choice = choice_for(columns::cost, *in.options);
  if (used.empty() && choice != nullptr && *choice != "none")
    in.misfit(0, "no edge has " + quote(*choice));
  if (out.count == 0) in.misfit(0, "there are no edges");
  if (!used.empty()) in.remark("cost=" + quote(used));
}

}  // namespace lodestar::detail
