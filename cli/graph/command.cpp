// lodestar graph roads.csv --from A --to G --undirected --heuristic h.csv
// lodestar graph DC.gr --queries pairs.txt

#include "graph/queries.hpp"
#include "shell/file_flags.hpp"
#include "shell/offers.hpp"
#include "shell/search.hpp"
#include "subcommands.hpp"

#include <lodestar/heuristics/landmarks.hpp>
#include <lodestar/io/dot.hpp>
#include <lodestar/io/graph_files.hpp>
#include <lodestar/io/graph_svg.hpp>
#include <lodestar/queries/reachable.hpp>

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace lodestar::cli {
namespace {

/// One type for every kind of estimate, so that each algorithm is compiled once.
using estimator = std::function<double(graph_node)>;
using query = problem_with_heuristic<route<>, estimator>;

template <distance_bounds Bounds>
query with_bounds(const route<>& trip, const Bounds& bounds) {
  return {trip, [guide = guided(trip, bounds)](graph_node node) { return guide.heuristic(node); }};
}

/// The ways to a route's goals, followed backward.
struct toward_goals : route<> {
  const std::vector<graph_node>& starts() const { return goals(); }
  void successors(graph_node node, successor_sink auto yield) const { predecessors(node, yield); }
};

/// What a search of the whole graph shows about a table of estimates.
struct audit {
  std::string overestimate;  ///< a note on the first, if there is one
  double least_cost = unbounded<double>;

  audit(const route<>& trip, const heuristic_table& table) {
    const std::set starts(trip.starts().begin(), trip.starts().end());
    const auto nearest_first = reachable(toward_goals{trip});
    if (is_limit(nearest_first.status())) throw std::bad_alloc();
    for (const auto [node, remaining] : nearest_first) {
      if (starts.contains(node)) least_cost = std::min(least_cost, remaining);
      if (!overestimate.empty() || !cheaper(remaining, table(node))) continue;
      overestimate = "note: the estimate for " + parsing::quote(trip.network().name(node)) +
                     " is " + format_number(table(node)) + ", but the true cost is " +
                     format_number(remaining) + ", so the search may miss the cheapest path\n";
    }
  }

  /// Takes back what the search concluded by trusting the table.
  void amend(const result<query>& found, report& outcome) const {
    if (overestimate.empty() || least_cost == unbounded<double>) return;
    if (found.status == status::no_solution) outcome.status = status::cutoff;
    outcome.lower_bound = least_cost;
  }
};

/// Says so if two names differ only in letter case, outer blanks or a final period, which is
/// usually a slip.
void warn_of_similar_names(session& current, const graph<>& network) {
  constexpr std::size_t most_typed_by_hand = 50'000;
  if (network.node_count() > most_typed_by_hand) return;
  std::unordered_map<std::string, graph_node> seen;
  for (graph_node node = 0; node < network.node_count(); ++node) {
    std::string plain = parsing::lower_case(parsing::trim(network.name(node)));
    if (plain.ends_with('.')) plain.pop_back();
    const auto [first, is_new] = seen.emplace(plain, node);
    if (is_new) continue;
    return current.say("note: " + parsing::quote(network.name(first->second)) + " and " +
                       parsing::quote(network.name(node)) + " are different nodes\n");
  }
}

class graph_command : public command {
 public:
  std::vector<argument> arguments() override {
    return files_.after(
        {{"file", &file_, "The graph: rows of 'from to cost', or another --format",
          /*required=*/true},
         {"--from", &from_, "The start; several as A,B"},
         {"--to", &to_, "The goal; several as F,G"},
         {"--queries", &queries_,
          "A file of 'start goal' rows or DIMACS .p2p, in place of --from and --to"},
         {"--undirected", &undirected_, "Each edge goes both ways"},
         {"--heuristic", &heuristic_, "A file of 'node estimate' rows"},
         {"--coordinates", &coordinates_,
          "A file of 'node x y' rows or DIMACS .co, for straight-line estimates and --svg"},
         {"--landmarks", &landmark_count_, "How many to estimate with; by default, as many as pay"},
         {"--dot", &dot_, "Write the graph, the path and the explored nodes for Graphviz"}},
        "edges, counts, matrix, labelled-matrix, lists, weighted-lists, networkx, dimacs or "
        "matrix-market",
        "from=origin,to=dest,cost=minutes");
  }

  std::vector<label> offered(const shared_flags& flags) override {
    return algorithms(flags).labels();
  }

  void run(session& current) override {
    check_arguments(current.flags);
    const edges kind = undirected_ ? edges::undirected : edges::directed;
    const auto network = current.read([&] {
      read_options options = files_.options(current);
      std::erase_if(options.columns,
                    [&](const auto& entry) { return is_of_other_file(entry.first); });
      return read_graph(text_file(path_of(file_)), kind, options);
    });
    warn_of_similar_names(current, network);
    if (!coordinates_.empty()) {
      line_ = current.read([&] {
        return read_coordinates(text_file(path_of(coordinates_)), network,
                                files_.options(current, place_roles));
      });
    }
    if (queries_.empty()) {
      answer_one(current, route(network, nodes(network, from_), nodes(network, to_)));
    } else {
      const auto pairs = [&] {
        return read_queries(text_file(path_of(queries_)), network,
                            files_.options(current, query_roles));
      };
      answer_all(current, {network, current.read(pairs)});
    }
  }

 private:
  static constexpr const char *place_roles = "node x y z latitude longitude",
                              *query_roles = "start goal", *estimate_roles = "node estimate";

  bool is_of_other_file(const std::string& role) const {
    return (!coordinates_.empty() && parsing::is_among(role, place_roles)) ||
           (!queries_.empty() && parsing::is_among(role, query_roles)) ||
           (!heuristic_.empty() && parsing::is_among(role, estimate_roles));
  }

  void check_arguments(const shared_flags& flags) const {
    require(heuristic_.empty() || !landmark_count_, "give --heuristic or --landmarks, not both");
    require(landmark_count_.value_or(0) >= 0, "--landmarks cannot be negative");
    if (queries_.empty())
      return require(!from_.empty() && !to_.empty(), "give --from and --to, or --queries");
    require(from_.empty() && to_.empty(), "give --from and --to, or --queries, not both");
    require(heuristic_.empty(),
            "a --heuristic table is for one goal, so it cannot serve --queries");
    require(dot_.empty() && flags.svg.empty(), "--dot and --svg draw one query, not --queries");
  }

  std::vector<graph_node> nodes(const graph<>& network,
                                const std::vector<std::string>& names) const {
    std::vector<graph_node> found;
    for (const std::string& given : names) {
      // Commas separate names, unless they are part of one.
      const auto list =
          network.find(given) ? std::vector<std::string_view>{given} : parsing::split(given, ",");
      for (const std::string_view name : list) {
        if (!network.find(name))
          throw file_error(file_, 0, "there is no node " + parsing::quote(name));
        found.push_back(network.node(name));
      }
    }
    return found;
  }

  void answer_one(session& current, const route<>& trip) {
    const graph<>& network = trip.network();
    landmarks_ =
        landmarks_for(current, trip, static_cast<std::size_t>(landmark_count_.value_or(0)));
    std::optional<audit> audited;
    if (!heuristic_.empty()) {
      audited = current.read([&] {
        table_ = read_heuristic_table(text_file(path_of(heuristic_)), network,
                                      files_.options(current, estimate_roles));
        return audit(trip, *table_);
      });
      current.say(audited->overestimate);
    }

    explored_states<graph_node> explored(network.node_count());
    view<query> shown = named_view(network);
    shown.amend = [&](const result<query>& found, report& outcome) {
      require_exact(network, found.cost);
      if (audited) audited->amend(found, outcome);
    };
    const bool draws_map = line_ && !current.flags.svg.empty();
    if (draws_map || !dot_.empty())
      shown.on_expand = [&](graph_node node) { explored.add(node, node); };
    if (draws_map) {
      shown.svg = [&](const result<query>& found) {
        return to_svg(network, line_->positions(), found.path, explored.states);
      };
    }
    const auto found = search(current, algorithms(current.flags))(estimated(trip), shown);
    if (!dot_.empty())
      current.draw(dot_, [&] { return to_dot(network, found.path, explored.states); });
  }

  void answer_all(session& current, const query_batch& batch) {
    // Landmarks would change what any other algorithm does, so only the default gets them unasked.
    const bool is_default = current.flags.algorithm.empty() || current.flags.algorithm == "astar";
    auto count = static_cast<std::size_t>(landmark_count_.value_or(0));
    if (!landmark_count_ && is_default) count = worthwhile_landmarks(current, batch);
    if ((count > 0 || !line_) && answer_in_whole_numbers(current, batch, count)) return;

    landmarks_ = landmarks_for(current, from_every_start(batch.network, batch), count);
    answer_each(current, batch, algorithms(current.flags), [&](node_pair pair) {
      return estimated(route(batch.network, pair.from, pair.to));
    });
  }

  query estimated(const route<>& trip) const {
    if (table_) return {trip, *table_};
    if (landmarks_) return with_bounds(trip, *landmarks_);
    if (line_) return with_bounds(trip, *line_);
    return {trip, [](graph_node /*node*/) { return 0.0; }};
  }

  menu<query> algorithms(const shared_flags& flags) const {
    const bool has_estimates = table_ || landmarks_ || landmark_count_ > 0 || line_;
    return full_menu<query>(flags, has_estimates ? "" : "--heuristic");
  }

  static view<query> named_view(const graph<>& network) {
    return {.state = [&](graph_node node) { return network.name(node); },
            .picture =
                [&](const result<query>& found) {
                  std::string names;
                  for (const graph_node node : found.path) {
                    names += (names.empty() ? "" : " -> ") + network.name(node);
                  }
                  return found ? names + '\n' : names;
                }};
  }

  file_flags files_;
  std::string file_;
  std::vector<std::string> from_;
  std::vector<std::string> to_;
  std::string queries_;
  bool undirected_ = false;
  std::string heuristic_;
  std::string coordinates_;
  std::optional<int> landmark_count_;
  std::string dot_;

  std::optional<heuristic_table> table_;
  std::optional<straight_line<>> line_;
  std::optional<landmarks<double>> landmarks_;
};

}  // namespace

subcommand graph_subcommand() {
  return {"graph", "Find the cheapest path through a graph", std::make_shared<graph_command>()};
}

}  // namespace lodestar::cli
