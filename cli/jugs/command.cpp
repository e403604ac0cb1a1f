// lodestar jugs 5 4 --target 3

#include "shell/offers.hpp"
#include "shell/search.hpp"
#include "subcommands.hpp"

#include <lodestar/problems/water_jugs.hpp>

namespace lodestar::cli {
namespace {

class jugs_command : public command {
 public:
  std::vector<argument> arguments() override {
    return {{"capacities", &capacities_, "What each jug holds", /*required=*/true},
            {"--target", &target_, "The amount wanted in any one jug", /*required=*/true}};
  }

  std::vector<label> offered(const shared_flags& flags) override {
    return algorithms(flags).labels();
  }

  void run(session& current) override {
    const water_jugs jugs(capacities_, target_);
    search solve(current, algorithms(current.flags));
    if (!jugs.is_measurable() && !current.flags.trace && !current.flags.compare) {
      return current.print({.algorithm = "arithmetic",
                            .status = status::no_solution,
                            .picture = "The target must fit the largest jug, and be a multiple of "
                                       "the capacities' greatest common divisor.\n"});
    }
    solve(jugs, {.state = [](const water_jugs::state_type& s) { return list_of(s.to_vector()); }});
  }

 private:
  static menu<water_jugs> algorithms(const shared_flags& flags) {
    menu<water_jugs> all;
    offer_blind(all, flags);  // first, for bfs
    all.append(full_menu<water_jugs>(flags));
    return all;
  }

  std::vector<int> capacities_;
  int target_ = 0;
};

}  // namespace

subcommand jugs_subcommand() {
  return {"jugs", "Measure an amount of water with unmarked jugs",
          std::make_shared<jugs_command>()};
}

}  // namespace lodestar::cli
