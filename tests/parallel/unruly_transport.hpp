#pragma once

#include <lodestar/parallel/parallel_astar.hpp>

#include <concepts>
#include <optional>
#include <random>
#include <utility>
#include <vector>

namespace testing {

/// Holds batches back, hands them over in any order, and is slow to tell of totals. Many snapshots
/// pass while a batch is in flight, which is when a careless search would stop.
template <lodestar::problem P, std::movable Batch, lodestar::reducible Report>
class unruly_transport : public lodestar::thread_transport<P, Batch, Report> {
  using prompt = lodestar::thread_transport<P, Batch, Report>;

 public:
  explicit unruly_transport(unsigned seed) : seed_(seed) {}

  void open(const P& p, unsigned workers) {
    prompt::open(p, workers);
    desks_.clear();
    while (desks_.size() < workers) desks_.push_back({std::minstd_rand(++seed_)});
  }

  std::optional<Batch> receive(unsigned me) {
    auto& [random, held, total] = desks_[me];
    while (auto batch = prompt::receive(me)) held.push_back(std::move(*batch));
    if (held.empty() || random() % 8 != 0) return std::nullopt;
    std::swap(held[random() % held.size()], held.back());
    Batch chosen = std::move(held.back());
    held.pop_back();
    return chosen;
  }

  std::optional<Report> total(unsigned me) {
    auto& [random, held, total] = desks_[me];
    if (!total) total = prompt::total(me);
    return random() % 2 == 0 ? std::exchange(total, std::nullopt) : std::nullopt;
  }

  void wait(unsigned me) {
    if (!desks_[me].total) prompt::wait(me);
  }

 private:
  struct desk {
    std::minstd_rand random;
    std::vector<Batch> held{};
    std::optional<Report> total{};
  };

  std::vector<desk> desks_;
  unsigned seed_;
};

/// `parallel_astar` over that transport.
struct unruly_astar {
  unsigned threads = 2;
  unsigned seed = 0;

  using lists = lodestar::automatic;

  template <lodestar::problem P>
  using transport =
      unruly_transport<P, lodestar::shard_mail<P, lists, lists>, lodestar::detail::snapshot<P>>;

  template <lodestar::problem P>
  struct engine : lodestar::hash_distributed_search<P, lists, lists, transport<P>> {
    explicit engine(const unruly_astar& settings)
        : engine::hash_distributed_search({.workers = settings.threads},
                                          transport<P>(settings.seed)) {}
  };
};

}  // namespace testing
