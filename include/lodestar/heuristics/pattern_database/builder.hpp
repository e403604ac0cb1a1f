#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>
#include <lodestar/detail/memory_watch.hpp>
#include <lodestar/heuristics/pattern_database/abstraction.hpp>
#include <lodestar/heuristics/pattern_database/draft.hpp>
#include <lodestar/heuristics/pattern_database/options.hpp>
#include <lodestar/heuristics/pattern_database/table.hpp>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <future>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace lodestar {
namespace detail {

/// Uniform-cost search backward from the goals, storing no states. Each sweep over the table
/// expands the open ranks of the current cost; threads share it by taking blocks in turn. The
/// table does not depend on how many there are.
template <abstraction A>
class table_builder {
 public:
  table_builder(const A& space, table_shape shape, const table_options& options)
      : space_(space),
        options_(options),
        shape_(shape),
        threads_(options.threads != 0 ? options.threads : std::thread::hardware_concurrency()),
        draft_(shape) {}

  pattern_table build() {
    for (std::size_t block = 0; block < draft_.blocks(); ++block) {
      report();
      draft_.clear(block);
    }
    for (const auto& goal : space_.goals()) draft_.lower(checked_rank(goal), 0);
    while (cost_ < shape_.ceiling() && find_open_blocks()) {
      sweep();
      if (!took_free_step_.exchange(false)) ++cost_;
    }
    next_report_ = {};
    report();
    return draft_.table();
  }

 private:
  using clock = std::chrono::steady_clock;
  static constexpr std::size_t batch = 32;
  static constexpr std::size_t blocks_a_turn = 32;

  struct offer {
    std::size_t rank;
    unsigned cost;
  };

  bool find_open_blocks() {
    open_blocks_.clear();
    for (std::size_t block = 0; block < draft_.blocks(); ++block) {
      if (draft_.has_open(block)) open_blocks_.push_back(block);
    }
    return !open_blocks_.empty();
  }

  void sweep() {
    const std::size_t threads =
        std::min<std::size_t>(threads_, open_blocks_.size() / blocks_a_turn);
    next_block_ = 0;
    std::vector<std::future<void>> others;
    while (others.size() + 1 < threads) {
      others.push_back(std::async(std::launch::async, [this] { work(false); }));
    }
    work(true);
    for (std::future<void>& other : others) other.get();
  }

  void work(bool reports) {
    // An exception in one thread stops the rest.
    const auto abandon = [](table_builder* builder) { builder->is_abandoned_ = true; };
    std::unique_ptr<table_builder, decltype(abandon)> unfinished(this, abandon);
    std::vector<std::size_t> ranks;
    buffer<offer> offers;
    const std::size_t end = open_blocks_.size();
    for (std::size_t first = 0; (first = next_block_.fetch_add(blocks_a_turn)) < end;) {
      for (std::size_t at = first; at < (std::min)(first + blocks_a_turn, end); ++at) {
        draft_.take(open_blocks_[at], cost_, ranks);
      }
      expanded_ += ranks.size();
      while (!ranks.empty()) {
        if (is_abandoned_) return;
        expand_batch(ranks, offers);
        if (reports) report();
      }
    }
    [[maybe_unused]] const table_builder* const finished = unfinished.release();
  }

  /// Generates a batch's predecessors before it looks any up, so that cache misses overlap.
  void expand_batch(std::vector<std::size_t>& ranks, buffer<offer>& offers) {
    const unsigned cost = cost_;
    const auto propose = [&](const state_t<A>& previous, arithmetic auto step, const action_t<A>&)
                             LODESTAR_HOT_LAMBDA {
                               if (step < 0) reject("has a step of negative cost");
                               const std::size_t rank = checked_rank(previous);
                               draft_.prefetch(rank);
                               offers.push_back(rank, cost + clamp_to<std::uint16_t>(step));
                             };
    if (checked_rank(space_.unrank(ranks.back())) != ranks.back()) {
      reject("has an unrank that is not the inverse of its rank");
    }
    for (std::size_t left = (std::min)(batch, ranks.size()); left != 0; --left) {
      for_each_predecessor(space_, space_.unrank(ranks.back()), propose);
      ranks.pop_back();
    }
    // Few offers improve on the table, and which cannot be predicted: sift them without a branch.
    offer* better = offers.begin();
    for (const offer each : offers) {
      *better = each;
      better += each.cost < draft_[each.rank];
    }
    bool is_free = false;
    for (const offer* each = offers.begin(); each != better; ++each) {
      is_free |= draft_.lower(each->rank, each->cost) && each->cost == cost;
    }
    if (is_free && !took_free_step_) took_free_step_ = true;
    offers.clear();
  }

  LODESTAR_HOT std::size_t checked_rank(const state_t<A>& s) const {
    const auto rank = static_cast<std::size_t>(space_.rank(s));
    if (rank >= shape_.entries) reject("gave a rank that is not below its rank_count");
    return rank;
  }

  [[noreturn]] LODESTAR_COLD static void reject(const char* fault) {
    fail(std::invalid_argument(std::string("the abstraction ") + fault));
  }

  void report() {
    if (!options_.cancel && !options_.on_progress) return;
    const clock::time_point now = clock::now();
    if (now < next_report_) return;
    next_report_ = now + std::chrono::milliseconds(2);
    if (options_.cancel && options_.cancel()) fail(build_cancelled());
    if (options_.on_progress)
      options_.on_progress({expanded_, shape_.entries, static_cast<int>(cost_)});
  }

  const A& space_;
  const table_options& options_;
  table_shape shape_;
  unsigned threads_;
  table_draft draft_;
  std::vector<std::size_t> open_blocks_;
  unsigned cost_ = 0;
  std::atomic<bool> took_free_step_ = false;  // so the current cost needs another sweep
  std::atomic<bool> is_abandoned_ = false;
  // What is written during a sweep has a cache line of its own.
  alignas(64) std::atomic<std::size_t> next_block_ = 0;
  std::atomic<std::uint64_t> expanded_ = 0;
  clock::time_point next_report_;
};

}  // namespace detail

/// The cost to a goal from every rank of `space`, in memory. Throws `std::length_error`, before
/// allocating, if the table would not fit in what the process may use.
template <abstraction A>
pattern_table build_table(const A& space, const table_options& options = {}) {
  const table_shape shape = shape_of(space);
  if (!detail::memory_watch().allows(0, detail::table_draft::bytes_for(shape))) {
    detail::fail(std::length_error("there is too little memory for a pattern database of " +
                                   std::to_string(shape.entries) + " entries"));
  }
  return detail::table_builder<A>(space, shape, options).build();
}

}  // namespace lodestar
