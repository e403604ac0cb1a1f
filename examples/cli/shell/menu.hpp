#pragma once

#include "shell/session.hpp"
#include "shell/structures.hpp"

#include <lodestar/lodestar.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lodestar::cli {

/// The words that pick an algorithm.
struct label {
  std::string algorithm;
  std::string open = "automatic";
  std::string closed = "automatic";
  std::string lacks = {};     ///< A flag that it needs and that was not given.
  bool compared = true;       ///< Whether a bare `--compare` runs it.
  bool bounds_cost = false;   ///< Whether it heeds `--max-cost`; `menu::offer` works this out.
  bool bounds_depth = false;  ///< Likewise for `--max-depth`.

  /// "astar", or "astar (binary_heap, avl_tree)".
  std::string text() const;
};

/// `name` with each pair of structures. A bare `--compare` runs only the first.
std::vector<label> with_structures(const label& name, const std::vector<std::string>& opens,
                                   const std::vector<std::string>& closeds);

/// Which of `offered` the flags ask for: one, or under `--compare` several. A flag left out
/// matches anything, and the earliest wins. Throws, listing what there is, when none matches.
std::vector<std::size_t> choose(const std::vector<label>& offered, const shared_flags& flags);

/// The algorithms that a subcommand offers for `Problem`; the first is its default.
/// Each instantiates an engine, which is most of the program's compile time.
template <problem Problem>
class menu {
 public:
  /// Solves one instance a call, reusing its memory. It serves one thread.
  using solver = std::function<result<Problem>(const Problem&, const limits&, progress_observer)>;

  template <std::copyable Algorithm>
  void offer(label name, Algorithm algorithm) {
    name.bounds_cost = requires { algorithm.max_cost; };
    name.bounds_depth = requires { algorithm.max_depth; };
    makers_.push_back([name, algorithm]() -> solver {
      const auto search = std::make_shared<std::optional<searcher<Problem, Algorithm>>>();
      return [=](const Problem& instance, const limits& bounds, progress_observer observer) {
        wanted_open = name.open;
        wanted_closed = name.closed;
        if (*search) {
          (*search)->reset(instance);
        } else {
          search->emplace(instance, algorithm);
        }
        return (*search)->run(bounds, observer);
      };
    });
    labels_.push_back(std::move(name));
  }

  /// Offers what is more than one run of one algorithm. Each thread calls `make` once.
  void offer_solver(label name, std::function<solver()> make) {
    makers_.push_back(std::move(make));
    labels_.push_back(std::move(name));
  }

  /// Offers `algorithm`, which is built on `Open` and `Closed`, with each pair that they stand for.
  template <open_list Open, closed_list Closed, std::copyable Algorithm>
  void offer_on(const label& name, const Algorithm& algorithm) {
    for (label& each : with_structures(name, names_in<Open>(), names_in<Closed>())) {
      offer(std::move(each), algorithm);
    }
  }

  const std::vector<label>& labels() const { return labels_; }
  solver make_solver(std::size_t index) const { return makers_[index](); }

 private:
  std::vector<label> labels_;
  std::vector<std::function<solver()>> makers_;
};

}  // namespace lodestar::cli
