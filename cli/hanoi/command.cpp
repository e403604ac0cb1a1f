// lodestar hanoi 3 --pegs 3

#include "shell/offers.hpp"
#include "shell/search.hpp"
#include "shell/tables.hpp"
#include "subcommands.hpp"

#include <lodestar/io/number.hpp>
#include <lodestar/io/text.hpp>
#include <lodestar/problems/hanoi.hpp>
#include <lodestar/problems/hanoi/patterns.hpp>

#include <boost/algorithm/string/split.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

namespace lodestar::cli {
namespace {

class hanoi_command : public command {
 public:
  std::vector<argument> arguments() override {
    return {{"discs", &discs_, "The number of discs", /*required=*/true},
            {"--pegs", &pegs_, "The number of pegs (default 3)"},
            {"--costs", &costs_,
             "Each disc's cost, smallest first: 1,2,4. With 1/3,2/5,4/8 the small disc costs 1 to "
             "the next peg and 3 to go further"},
            {.name = "--heuristic",
             .into = &heuristic_,
             .help = "The default is the faster, or plain with --algorithm",
             .choices = {"plain", "patterns"}}};
  }

  std::vector<label> offered(const shared_flags& flags) override {
    return algorithms(flags).labels();
  }

  void run(session& current) override {
    const auto tall = towers<large_hanoi>();  // This also checks the arguments.
    if (!hanoi::fits(discs_, pegs_)) {
      require(heuristic_ != "patterns", "there are too many discs for patterns");
      // Only a search that heads straight for the goal can finish here.
      menu<large_hanoi> direct;
      offer_astar(direct, current.flags);
      direct.offer({"steepest_ascent"}, steepest_ascent{});
      return answer(current, std::move(direct), tall);
    }
    answer(current, algorithms(current.flags), towers<hanoi>());
  }

 private:
  /// On three pegs the plain heuristic is exact, and tables know nothing of costs.
  bool patterns_pay(const shared_flags& flags) const {
    return leaves_the_choice(flags) && pegs_ > 3 && discs_ > pegs_ + 3 && costs_.empty();
  }

  menu<hanoi> algorithms(const shared_flags& flags) {
    const bool uses_patterns =
        heuristic_ == "patterns" || (heuristic_.empty() && patterns_pay(flags));
    const auto patterns = [this, &flags](const hanoi& plain, const table_options& options) {
      if (!patterns_) patterns_ = patterns_for(plain, options, flags);
      return *patterns_;
    };
    menu<hanoi> all;
    if (uses_patterns) {
      using guided = problem_with_heuristic<hanoi, hanoi_patterns>;
      menu<guided> fast;
      offer_astar(fast, flags);
      all = guided_menu<hanoi>(fast, flags, [=](const hanoi& plain, const table_options& options) {
        return guided(plain, patterns(plain, options));
      });
    } else {
      offer_astar(all, flags);
    }
    const auto steer = [=](const hanoi& plain, const table_options& options) {
      return uses_patterns ? steered<hanoi>{plain, patterns(plain, options)}
                           : steered<hanoi>{plain};
    };
    all.append(guided_menu<hanoi>(full_menu<steered<hanoi>>(flags), flags, steer));
    return all;
  }

  static hanoi_patterns patterns_for(const hanoi& plain, table_options options,
                                     const shared_flags& flags) {
    int group = hanoi_patterns::best_group(plain);
    const auto bytes = [&] { return std::pow(plain.pegs(), group); };
    while (group > 1 && flags.max_memory && 2 * bytes() > static_cast<double>(*flags.max_memory))
      --group;
    if (bytes() < 1e6) options.folder.clear();  // built in a blink, and not worth a file
    return {plain, group, options};
  }

  template <problem Towers>
  static void answer(session& current, menu<Towers> choices, const Towers& instance) {
    search solve(current, std::move(choices));
    solve(instance, {.state = [](const state_t<Towers>& s) { return list_of(s.to_vector()); }});
  }

  template <problem Towers>
  Towers towers() const {
    if (costs_.empty()) return Towers(discs_, pegs_);
    const std::vector<std::vector<int>> costs = costs_by_disc();
    return Towers(discs_, pegs_, [&](hanoi_move move) {
      const std::vector<int>& by_distance = costs[static_cast<std::size_t>(move.disc - 1)];
      const auto distance = static_cast<std::size_t>(std::abs(move.to - move.from));
      return by_distance[std::min(distance, by_distance.size()) - 1];
    });
  }

  std::vector<std::vector<int>> costs_by_disc() const {
    const auto split = [](const std::string& text, char separator) {
      std::vector<std::string> parts;
      return boost::split(parts, text, [=](char c) { return c == separator; });
    };
    std::vector<std::vector<int>> costs;
    for (const std::string& disc : split(costs_, ',')) {
      costs.emplace_back();
      for (const std::string& word : split(disc, '/')) {
        const auto cost = parse_number<int>(parsing::trim(word));
        if (!cost)
          throw std::invalid_argument("--costs: " + parsing::quote(word) +
                                      " is not a whole number");
        costs.back().push_back(*cost);
      }
    }
    require(std::ssize(costs) == discs_, "--costs needs one entry for each disc");
    return costs;
  }

  int discs_ = 0;
  int pegs_ = 3;
  std::string costs_;
  std::string heuristic_;
  std::optional<hanoi_patterns> patterns_;
};

}  // namespace

subcommand hanoi_subcommand() {
  return {"hanoi", "Move a tower of discs to the last peg", std::make_shared<hanoi_command>()};
}

}  // namespace lodestar::cli
