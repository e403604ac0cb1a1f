#include "puzzle/guides.hpp"
#include "shell/offers.hpp"
#include "shell/tables.hpp"

#include <lodestar/algorithms/anytime_astar.hpp>
#include <lodestar/algorithms/astar_then_idastar.hpp>
#include <lodestar/parallel/parallel_idastar.hpp>
#include <lodestar/problems/sliding_puzzle/linear_conflict.hpp>
#include <lodestar/problems/sliding_puzzle/patterns.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar::cli {
namespace {

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
using with_conflicts = problem_with_heuristic<sliding_puzzle<MaxCells>, linear_conflict<MaxCells>>;

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
using with_patterns = problem_with_heuristic<sliding_puzzle<MaxCells>, tile_patterns<MaxCells>>;

/// A* expands a third as many boards as IDA*, which takes over before memory becomes a worry.
constexpr astar_then_idastar<> table_search{.memory = std::size_t{96} << 20};

}  // namespace

/// The tables for the goal last asked about, shared by every thread.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
class puzzle_guides<MaxCells>::shelf {
 public:
  using tables = tile_patterns<MaxCells>;

  shelf(const shared_flags& flags, std::vector<int> sizes)
      : flags_(flags), sizes_(std::move(sizes)) {}

  std::optional<tables> at_hand(const puzzle& instance) {
    const std::lock_guard lock(mutex_);
    return holds(instance) ? tables_ : std::nullopt;
  }

  /// Builds the tables if need be.
  tables get(const puzzle& instance, const table_options& options) {
    const std::lock_guard lock(mutex_);
    if (!holds(instance)) load(instance, sizes_for(instance, is_hurried()), options);
    return *tables_;
  }

  /// The tables if they are in the cache. A damaged one shows that they were wanted, and is
  /// rebuilt.
  std::optional<tables> cached(const puzzle& instance, const table_options& options) {
    bool is_damaged = false;
    table_options reading = options;
    reading.on_warning = [&](const std::string& text) {
      is_damaged = true;
      options.on_warning(text);
    };
    reading.cancel = [&] { return !is_damaged || options.cancel(); };
    const std::lock_guard lock(mutex_);
    for (const bool hurried : {is_short_of_memory(), is_hurried()}) {
      try {
        if (!holds(instance)) load(instance, sizes_for(instance, hurried), reading);
        return tables_;
      } catch (const build_cancelled&) {  // NOLINT(bugprone-empty-catch): they are not there
      }
    }
    return std::nullopt;
  }

  /// The expansions that linear conflict may yet have, over all boards, before tables are built:
  /// about a tenth of the time that those take.
  std::uint64_t patience(const puzzle& instance) const {
    const bool builds_long = !sizes_for(instance, is_hurried()).empty();
    const std::uint64_t whole = builds_long ? 16'000'000 : instance.cells() >= 15 ? 2'000'000 : 0;
    return whole - std::min<std::uint64_t>(whole, spent_);
  }

  void spend(std::uint64_t expansions) { spent_ += expansions; }

 private:
  bool is_short_of_memory() const { return flags_.max_memory && *flags_.max_memory < (128 << 20); }
  bool is_hurried() const {
    return is_short_of_memory() || (flags_.timeout && *flags_.timeout < 30);
  }

  /// No sizes stand for the library's, which are built in about a second.
  std::vector<int> sizes_for(const puzzle& instance, bool hurried) const {
    return sizes_.empty() && instance.cells() == 16 && !hurried ? std::vector{7, 7, 1} : sizes_;
  }

  bool holds(const puzzle& instance) const {
    return tables_ && instance.width() == width_ && instance.goal() == goal_;
  }

  void load(const puzzle& instance, const std::vector<int>& sizes, table_options options) {
    if (instance.cells() <= 9) options.folder.clear();  // built in a blink, and not worth a file
    tables_ = tables(instance, partition_tiles(instance, sizes), options);
    width_ = instance.width();
    goal_ = instance.goal();
  }

  const shared_flags& flags_;
  std::vector<int> sizes_;
  std::atomic<std::uint64_t> spent_ = 0;
  std::mutex mutex_;
  std::optional<tables> tables_;
  board<MaxCells> goal_;
  int width_ = 0;
};

/// Solves a board by ever stronger means, so that an easy one never waits for tables.
template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
class puzzle_guides<MaxCells>::escalation {
 public:
  escalation(const shared_flags& flags, shelf& tables) : flags_(&flags), shelf_(&tables) {
    menu<with_patterns<MaxCells>> one;
    one.template offer<false>({"astar_then_idastar"}, table_search);
    with_tables_ = one.make_solver(0);
  }

  result<puzzle> operator()(const puzzle& instance, const limits& bounds,
                            const audience<board<MaxCells>>& who) const {
    if (const auto tables = shelf_->at_hand(instance))
      return with_tables_({instance, *tables}, bounds, who);

    const allowance allowed(*flags_, bounds, who.shown_by);
    const spectator<with_conflicts<MaxCells>> watching(who);
    searcher without_tables(with_conflicts<MaxCells>(instance, linear_conflict(instance)),
                            idastar{});
    result<puzzle> first;
    const auto rest = [&](std::uint64_t expansions) {
      limits left = allowed.left();
      left.max_expansions = std::min(expansions, left.max_expansions - first.stats.expanded);
      return left;
    };
    const auto is_settled_within = [&](std::uint64_t expansions) {
      first = without_tables.run(rest(expansions), watching.observer);
      return first.status != status::expansion_limit ||
             first.stats.expanded == bounds.max_expansions;
    };

    if (is_settled_within(glance)) return first;
    std::optional<tile_patterns<MaxCells>> tables;
    allowed.fetch(
        [&](const table_options& options) { tables = shelf_->cached(instance, options); });
    if (!tables) {
      const bool is_settled = is_settled_within(shelf_->patience(instance));
      shelf_->spend(first.stats.expanded);
      if (is_settled) return first;
      const auto stop = allowed.fetch(
          [&](const table_options& options) { tables = shelf_->get(instance, options); });
      // With no room for tables, linear conflict goes on. Any other limit stops it at once, too.
      if (stop) return without_tables.run(rest(bounds.max_expansions), watching.observer);
    }
    result<puzzle> found = with_tables_({instance, *tables}, rest(bounds.max_expansions), who);
    found.lower_bound = std::max(found.lower_bound, first.lower_bound);
    found.stats.expanded += first.stats.expanded;
    found.stats.generated += first.stats.generated;
    found.stats.elapsed += first.stats.elapsed;
    return found;
  }

 private:
  /// Expansions that take less time than checking the cached tables does.
  static constexpr std::uint64_t glance = 200'000;

  const shared_flags* flags_;
  shelf* shelf_;
  typename menu<with_patterns<MaxCells>>::solver with_tables_;
};

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
puzzle_guides<MaxCells>::puzzle_guides(const shared_flags& flags, const puzzle_heuristic& heuristic)
    : flags_(flags),
      heuristic_(heuristic),
      shelf_(std::make_unique<shelf>(flags, heuristic.sizes)) {}

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
puzzle_guides<MaxCells>::~puzzle_guides() = default;

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
menu<sliding_puzzle<MaxCells>> puzzle_guides<MaxCells>::fastest() {
  menu<puzzle> one;
  one.offer_solver({"automatic"}, [this] { return escalation(flags_, *shelf_); });
  return one;
}

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
menu<sliding_puzzle<MaxCells>> puzzle_guides<MaxCells>::algorithms() {
  if (heuristic_.name == "linear-conflict") {
    menu<with_conflicts<MaxCells>> offered;
    if (!flags_.trace) offered.offer({"idastar"}, within_max_cost<idastar>(flags_));
    offer_astar(offered, flags_);
    offered.offer({"idastar"}, within_max_cost<idastar>(flags_));
    return guided_menu<puzzle>(offered, flags_, [](const puzzle& instance, const table_options&) {
      return with_conflicts<MaxCells>(instance, linear_conflict(instance));
    });
  }
  menu<with_patterns<MaxCells>> offered;
  if (!flags_.trace) offered.template offer<false>({"astar_then_idastar"}, table_search);
  offer_astar(offered, flags_);
  offered.offer({"idastar"}, within_max_cost<idastar>(flags_));
  if constexpr (MaxCells == 25) {  // where an optimal solution can take hours
    offered.offer({"anytime_astar"}, anytime_astar{});
    offer_parallel<parallel_idastar>(offered, "parallel_idastar", flags_);
  }
  return guided_menu<puzzle>(
      offered, flags_, [this](const puzzle& instance, const table_options& options) {
        return with_patterns<MaxCells>(instance, shelf_->get(instance, options));
      });
}

template <std::size_t MaxCells>
  requires(MaxCells == 16 || MaxCells == 25)
steered<sliding_puzzle<MaxCells>> puzzle_guides<MaxCells>::steer(const puzzle& instance,
                                                                 const table_options& options) {
  if (heuristic_.is_plain()) return {instance};
  if (heuristic_.name == "linear-conflict") return {instance, linear_conflict(instance)};
  return {instance, shelf_->get(instance, options)};
}

template class puzzle_guides<16>;
template class puzzle_guides<25>;

}  // namespace lodestar::cli
