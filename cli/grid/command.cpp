// lodestar grid den520d.map --from 10,12 --to 40,77
// lodestar grid den520d.map --scen den520d.map.scen

#include "shell/file_flags.hpp"
#include "shell/offers.hpp"
#include "shell/search.hpp"
#include "subcommands.hpp"

#include <lodestar/io/grid_file.hpp>
#include <lodestar/io/grid_picture.hpp>
#include <lodestar/io/grid_scenarios.hpp>
#include <lodestar/problems/grid.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>

namespace lodestar::cli {
namespace {

/// "10,12", "10 12" or "(10, 12)".
cell parse_cell(const std::string& flag, const std::string& given) {
  std::string text = given;
  std::ranges::replace_if(text, [](char c) { return c == ',' || c == '(' || c == ')'; }, ' ');
  std::string_view rest = text;
  const auto x = parse_number<int>(parsing::take_word(rest));
  const auto y = parse_number<int>(parsing::trim(rest));
  if (x && y) return {*x, *y};
  throw std::invalid_argument(flag + " takes a column and a row, such as 10,12, not " +
                              parsing::quote(given));
}

/// From entries such as "~=2.5", "X=wall" and "255=wall".
grid_legend parse_legend(const std::vector<std::string>& entries) {
  grid_legend legend;
  for (const std::string& entry : entries) {
    const std::size_t equals = entry.find('=', 1);
    const std::string key = entry.substr(0, equals);
    const std::string value = equals == entry.npos ? "" : entry.substr(equals + 1);
    const auto cost = value == "wall" ? wall_cost : parse_number<double>(value).value_or(0);
    const auto number = parse_number<double>(key);
    if (cost <= 0 || (key.size() != 1 && !number)) {
      throw std::invalid_argument(
          "--cost takes a character or number and a positive cost, such as S=2.5 or 0=wall, not " +
          parsing::quote(entry));
    }
    key.size() == 1 ? legend.set(key[0], cost) : legend.set_number(*number, cost);
  }
  return legend;
}

const std::map<std::string, movement> rules{{"4", movement::four},
                                            {"8", movement::eight},
                                            {"8-cut-corners", movement::eight_cut_corners},
                                            {"8-between-walls", movement::eight_between_walls}};

class grid_command : public command {
 public:
  std::vector<argument> arguments() override {
    return files_.after(
        {{"map", &map_file_, "A Moving AI .map, a typed maze, a table of costs or a PGM image",
          /*required=*/true},
         {"--from", &from_, "The start as X,Y: column and row, from 0,0 at the top left"},
         {"--to", &to_, "The goal as X,Y; with several, the cheapest to reach"},
         {"--scen", &scenario_file_, "A Moving AI .scen file of queries"},
         {"--moves",
          &moves_,
          "The steps allowed",
          /*required=*/false,
          {"4", "8", "8-cut-corners", "8-between-walls"}},
         {"--cost", &costs_,
          "What a character or number of the map costs to enter: S=2.5, or X=wall"},
         {"--nearest", &nearest_, "If the goal cannot be reached, go as close to it as possible"},
         {"--no-preprocess", &no_preprocess_, "With --scen, build no tables first"}},
        "moving-ai, maze, table or pgm");
  }

  std::vector<label> offered(const shared_flags& flags) override {
    std::vector<label> all = by_steps(flags).labels();
    all.insert(all.begin(), {"jps"});
    return all;
  }

  void run(session& current) override {
    check_flags(current.flags);
    const grid_instance instance = current.read([&] {
      return read_grid(text_file(path_of(map_file_)), rules.at(moves_), parse_legend(costs_),
                       files_.options(current));
    });
    const grid_map& map = instance.map;
    const std::vector<grid> queries = batch()
                                          ? current.read([&] { return read_queries(current, map); })
                                          : std::vector{single_query(instance)};
    if (wants_jumps(current.flags, map)) {
      jump(current, map, queries);
    } else {
      answer<grid>(current, by_steps(current.flags), queries,
                   [&](std::size_t i) { return queries[i]; });
    }
  }

 private:
  bool batch() const { return !scenario_file_.empty(); }

  void check_flags(const shared_flags& flags) const {
    require(!batch() || (from_.empty() && to_.empty()), "give either --from and --to, or --scen");
    require(!batch() || flags.svg.empty(), "--svg draws one query; give --from and --to");
    require(!batch() || !nearest_, "--nearest needs exactly one goal");
  }

  std::vector<grid> read_queries(session& current, const grid_map& map) const {
    // A pipe or a converted map cannot have the name that the scenarios know.
    const std::string name = parsing::lower_case(map_file_).ends_with(".map") ? map_file_ : "";
    std::vector<grid> queries;
    for (const grid_scenario& each : read_grid_scenarios(text_file(path_of(scenario_file_)), map,
                                                         name, files_.options(current, ""))) {
      queries.emplace_back(map, each.start, each.goal);
    }
    return queries;
  }

  /// The flags come before the marks on the map.
  grid single_query(const grid_instance& instance) {
    const grid_map& map = instance.map;
    std::vector<cell> goals = to_.empty() ? instance.goals : std::vector<cell>();
    for (const std::string& text : to_) goals.push_back(parse_cell("--to", text));
    require((!from_.empty() || instance.start) && !goals.empty(),
            "give either --from X,Y and --to X,Y, or --scen FILE; or mark the maze with one S and "
            "a G, S and E, or A and B");
    require(!nearest_ || goals.size() == 1, "--nearest needs exactly one goal");
    const cell start = from_.empty() ? *instance.start : parse_cell("--from", from_);
    if (nearest_ && !map.connected(start, goals.front())) {
      missed_ = goals.front();
      goals.front() = map.nearest_reachable(start, *missed_);
    }
    return {map, start, goals};
  }

  static bool wants_jumps(const shared_flags& flags, const grid_map& map) {
    if (flags.algorithm != "jps") {
      return flags.algorithm.empty() && flags.open.empty() && flags.closed.empty() &&
             !flags.compare && !flags.trace;
    }
    require(map.uniform(), "jps needs a map whose open cells all cost the same");
    return true;
  }

  void jump(session& current, const grid_map& map, const std::vector<grid>& queries) const {
    menu<jump_grid> algorithms;
    if (map.uniform()) {  // jump points are too sparse to fill the pages of a dense_array
      algorithms.offer({"jps"}, within_max_cost<astar<automatic, hash_set>>(current.flags));
    } else {  // it steps cell by cell, and still has the landmarks
      offer_astar(algorithms, current.flags);
    }
    const std::optional<prepared_grid> prepared = prepare(current, map, queries.size());
    answer<jump_grid>(current, std::move(algorithms), queries, [&](std::size_t i) {
      return prepared ? jump_grid(queries[i], *prepared) : jump_grid(queries[i]);
    });
  }

  /// A map has so many paths to each cell that only searches which store the cells are compared.
  static menu<grid> by_steps(const shared_flags& flags) {
    menu<grid> algorithms = full_menu<grid>(flags);
    algorithms.compare_only([](const std::string& name) {
      return parsing::is_among(name,
                               "astar at bfs dfs weighted_astar greedy_best_first bidirectional");
    });
    return algorithms;
  }

  std::optional<prepared_grid> prepare(session& current, const grid_map& map,
                                       std::size_t query_count) const {
    constexpr std::size_t fewest_queries = 10, most_cells = 2048 * 2048;
    if (no_preprocess_ || query_count < fewest_queries || map.shape().size() > most_cells)
      return {};
    const auto began = std::chrono::steady_clock::now();
    std::optional<prepared_grid> prepared;
    const auto build = [&](const std::function<bool()>& cancel) {
      prepared.emplace(map, 8, cancel);
    };
    if (!current.try_to_build(build)) return {};
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    current.say("preprocessing: " + std::to_string(took.count()) + " s\n");
    return prepared;
  }

  template <problem Problem>
  void answer(session& current, menu<Problem> algorithms, const std::vector<grid>& queries,
              const std::function<Problem(std::size_t)>& pose) const {
    explored_states<cell> explored(batch() ? 0 : queries.front().rank_count());
    search solve(current, std::move(algorithms));
    solve.all(queries.size(), pose, [&](std::size_t i, const Problem& /*posed*/) {
      return view_of<Problem>(queries[i], current.flags, explored);
    });
  }

  template <problem Problem>
  view<Problem> view_of(const grid& query, const shared_flags& flags,
                        explored_states<cell>& explored) const {
    view<Problem> shown{.state = [](cell c) { return std::vector<value>{c.x, c.y}; }};
    if (batch()) {
      shown.instance = to_string(query.start()) + " to " + to_string(query.goals().front());
      return shown;
    }
    const bool fits_terminal = query.map().width() <= 100 && query.map().height() <= 60;
    if (!flags.svg.empty() || (fits_terminal && !flags.json)) {
      shown.on_expand = [&](cell c) { explored.add(c, query.rank(c)); };
    }
    shown.svg = [&](const auto& found) {
      return draw_grid_svg(query, {found.path, explored.states, missed_});
    };
    shown.picture = [&, fits_terminal](const auto& found) {
      std::string text =
          fits_terminal ? draw_grid_text(query, {found.path, explored.states, missed_}) : "";
      return found ? text + list_turns(found.path) : text;
    };
    if (nearest_)
      shown.amend = [&](const auto& /*found*/, report& outcome) { say_if_short(query, outcome); };
    return shown;
  }

  void say_if_short(const grid& query, report& outcome) const {
    outcome.extra.emplace_back("stopped_short", missed_.has_value());
    if (!missed_) return;
    outcome.extra.emplace_back("goal", std::vector<value>{missed_->x, missed_->y});
    outcome.note = "stopped short: " + to_string(*missed_) + " cannot be reached, and " +
                   to_string(query.goals().front()) + " is the nearest cell that can\n";
  }

  /// The path's ends and the cells where it turns.
  static std::string list_turns(const std::vector<cell>& path) {
    std::string text = std::to_string(path.size() - 1) + " steps, by way of";
    for (std::size_t i = 0; i < path.size(); ++i) {
      const bool straight_on = i > 0 && i + 1 < path.size() &&
                               path[i - 1].x + path[i + 1].x == 2 * path[i].x &&
                               path[i - 1].y + path[i + 1].y == 2 * path[i].y;
      if (!straight_on) text += ' ' + to_string(path[i]);
    }
    return text + '\n';
  }

  file_flags files_;
  std::string map_file_, scenario_file_, from_, moves_ = "8";
  std::vector<std::string> to_, costs_;
  std::optional<cell> missed_;  // the goal, if --nearest has replaced it
  bool nearest_ = false, no_preprocess_ = false;
};

}  // namespace

subcommand grid_subcommand() {
  return {"grid", "Find the cheapest path across a grid map", std::make_shared<grid_command>()};
}

}  // namespace lodestar::cli
