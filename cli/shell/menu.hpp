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

/// One algorithm, and the memory that it keeps from one instance to the next. A class for each
/// compiles a sixth sooner than the same in lambdas.
template <problem Problem>
struct reused_search {
  virtual ~reused_search() = default;
  virtual std::unique_ptr<reused_search> fresh() const = 0;
  virtual void trace(spectator<Problem>& watching, const Problem& instance) const = 0;
  virtual result<Problem> run(const label& name, const Problem& instance, const limits& bounds,
                              const any_observer<Problem>& observer) = 0;
};

template <problem Problem, algorithm_for<Problem> Algorithm, bool Traced>
class search_by final : public reused_search<Problem> {
  using base = reused_search<Problem>;
  using chosen = on_structures<Algorithm>;

 public:
  explicit search_by(const Algorithm& algorithm) : algorithm_(algorithm) {}

  std::unique_ptr<base> fresh() const override {
    return std::unique_ptr<base>(new search_by(algorithm_));
  }

  void trace(spectator<Problem>& watching, const Problem& instance) const override {
    if constexpr (Traced) watching.trace_search(instance, algorithm_);
  }

  result<Problem> run(const label& name, const Problem& instance, const limits& bounds,
                      const any_observer<Problem>& observer) override {
    if (searcher_) {
      searcher_->reset(std::cref(instance));
    } else {
      searcher_.emplace(std::cref(instance), chosen{algorithm_, name.open, name.closed});
    }
    return searcher_->run(bounds, observer);
  }

 private:
  Algorithm algorithm_;
  std::optional<searcher<std::reference_wrapper<const Problem>, chosen>> searcher_;
};

/// The algorithms that a subcommand offers for `Problem`; the first is its default.
/// Each instantiates an engine, which is most of the program's compile time.
template <problem Problem>
class menu {
 public:
  /// Solves one instance a call, reusing its memory. It serves one thread.
  using solver = std::function<result<Problem>(const Problem&, const limits&,
                                               const audience<state_t<Problem>>&)>;

  /// It cannot be `Traced` if the table's one open list would misrepresent it.
  template <bool Traced = true, algorithm_for<Problem> Algorithm>
  void offer(label name, const Algorithm& algorithm) {
    name.bounds_cost = requires { algorithm.max_cost; };
    name.bounds_depth = requires { algorithm.max_depth; };
    name.traced = Traced;
    offer_search(name, search_by<Problem, Algorithm, Traced>(algorithm).fresh());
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
  void offer_search(const label& name, std::shared_ptr<const reused_search<Problem>> model) {
    offer_solver(name, [name, model]() -> solver {
      return [name, search = std::shared_ptr(model->fresh())](
                 const Problem& instance, const limits& bounds,
                 const audience<state_t<Problem>>& who) {
        spectator<Problem> watching(who);
        if (who.name && name.traced) search->trace(watching, instance);
        if (who.name && !name.traced) {
          std::cerr << "lodestar: the steps of " << name.algorithm << " cannot be shown\n";
        }
        result<Problem> found = search->run(name, instance, bounds, watching.observer);
        watching.conclude(found);
        return found;
      };
    });
  }

  std::vector<label> labels_;
  std::vector<std::function<solver()>> makers_;
};

}  // namespace lodestar::cli
