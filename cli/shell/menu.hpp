#pragma once

#include "shell/audience.hpp"
#include "shell/label.hpp"
#include "shell/structures.hpp"

#include <lodestar/lodestar.hpp>

#include <cstddef>
#include <functional>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lodestar::cli {

/// The algorithms that a subcommand offers for `Problem`; the first is its default.
/// Each instantiates an engine, which is most of the program's compile time.
template <problem Problem>
class menu {
 public:
  /// Solves one instance a call, reusing its memory. It serves one thread.
  using solver = std::function<result<Problem>(const Problem&, const limits&,
                                               const audience<state_t<Problem>>&)>;

  /// A trace shows one open list, so it cannot be `Traced` if it has several.
  template <bool Traced = true, algorithm_for<Problem> Algorithm>
  void offer(label name, const Algorithm& algorithm) {
    name.bounds_cost = requires { algorithm.max_cost; };
    name.bounds_depth = requires { algorithm.max_depth; };
    name.traced = Traced;
    offer_solver(name, [name, algorithm]() -> solver {
      using chosen = on_structures<Algorithm>;
      const auto search = std::make_shared<std::optional<searcher<Problem, chosen>>>();
      return [=](const Problem& instance, const limits& bounds,
                 const audience<state_t<Problem>>& who) {
        if (*search) {
          (*search)->reset(instance);
        } else {
          search->emplace(instance, chosen{algorithm, name.open, name.closed});
        }
        spectator<Problem> watching(who);
        if constexpr (Traced) {
          if (who.name) watching.trace_search(instance, algorithm);
        } else if (who.name) {
          std::cerr << "lodestar: the steps of " << name.algorithm << " cannot be shown\n";
        }
        result<Problem> found = (*search)->run(bounds, watching.observer);
        watching.conclude(found);
        return found;
      };
    });
  }

  /// Offers what is more than one run of one algorithm. Each thread calls `make` once.
  void offer_solver(label name, std::function<solver()> make) {
    makers_.push_back(std::move(make));
    labels_.push_back(std::move(name));
  }

  /// Offers `algorithm`, which is built on `Open` and `Closed`, with each pair that they stand for.
  template <open_list Open, closed_list Closed, algorithm_for<Problem> Algorithm>
  void offer_on(const label& name, const Algorithm& algorithm) {
    for (label& each : with_structures(name, names_in<Open>(), names_in<Closed>())) {
      offer(std::move(each), algorithm);
    }
  }

  void append(const menu& others) {
    labels_.insert(labels_.end(), others.labels_.begin(), others.labels_.end());
    makers_.insert(makers_.end(), others.makers_.begin(), others.makers_.end());
  }

  /// Leaves out of a bare `--compare` all but the algorithms that `keeps`.
  void compare_only(std::predicate<const std::string&> auto keeps) {
    for (label& each : labels_) each.compared = each.compared && keeps(each.algorithm);
  }

  const std::vector<label>& labels() const { return labels_; }
  solver make_solver(std::size_t index) const { return makers_[index](); }

 private:
  std::vector<label> labels_;
  std::vector<std::function<solver()>> makers_;
};

}  // namespace lodestar::cli
