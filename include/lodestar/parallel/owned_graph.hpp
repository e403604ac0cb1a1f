#pragma once

#include <lodestar/algorithms/astar.hpp>
#include <lodestar/core/state_hash.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/engine/graph/search_graph.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// Which of `workers` holds `s`.
template <problem P>
LODESTAR_HOT unsigned owner_of(const P& p, const state_t<P>& s, unsigned workers) {
  static_assert(has_owner_hash<P> || hashable_problem<P> || has_rank<P>,
                "lodestar: states are shared among workers by their hash. Add `std::size_t "
                "hash(const state_type&) const` to the problem.");
  std::uint64_t word = 0;
  if constexpr (has_owner_hash<P>) {
    word = detail::mix(static_cast<std::uint64_t>(p.owner_hash(s)));
  } else if constexpr (hashable_problem<P>) {
    word = hash_of(p, s);
  } else if constexpr (has_rank<P>) {
    word = static_cast<std::uint64_t>(p.rank(s));
  }
  // Mixed again, or a worker's states would crowd into one stretch of its hash table.
  return static_cast<unsigned>((detail::mix(word) >> 32) * workers >> 32);
}

namespace detail {

/// A*, without the cost bound: that is kept by whoever sets the graph's `limit`.
struct astar_order {
  static constexpr graph_rules rules = astar<>::rules;
  static auto priority(arithmetic auto g, arithmetic auto h) { return astar<>::priority(g, h); }
};

/// One worker's part of the graph. To the search loop it is a whole graph, which turns away the
/// children that others own, and has no open node beyond its `limit`.
///
/// A child travels with its parent's state, and keeps a copy if it is admitted. So the loop can
/// skip the step back as usual, and a path can be followed to the worker that has the rest of it.
template <problem P, open_list Open, closed_list Closed>
class owned_graph : public search_graph<P, astar_order, Open, Closed> {
  using whole = search_graph<P, astar_order, Open, Closed>;
  using state = state_t<P>;
  using cost = cost_t<P>;

 public:
  struct exact {
    exact() = default;
    exact(cost /*unused*/) {}
    operator cost() const { return {}; }
  };

  struct message {
    state child;
    state parent;
    cost g;
    LODESTAR_MAY_BE_EMPTY typename whole::birth_h h;
    /// Only floating costs need it, to judge their rounding.
    LODESTAR_MAY_BE_EMPTY std::conditional_t<std::floating_point<cost>, cost, exact> earlier_g{};
    void serialize(std::destructible auto& archive, unsigned /*version*/) {
      archive & child & parent & g;
      if constexpr (whole::h_at_birth) archive & h;
      if constexpr (std::floating_point<cost>) archive & earlier_g;
    }
  };
  using mail = std::vector<message>;

  using whole::whole;

  void assign(unsigned me, unsigned workers) {
    me_ = me;
    workers_ = workers;
    last_taken_ = {};
    outboxes_.assign(workers, {});
  }

  /// Only nodes whose g + h is at most `most` are taken.
  void limit(cost most) { limit_ = most; }

  LODESTAR_HOT typename whole::admission admit(const P& p, typename whole::child& born,
                                               findings& met) {
    const unsigned owner = owner_of(p, born.state_of, workers_);
    if (owner == me_) return whole::admit(p, born, met);
    if (born.parent != no_node) {  // each owner has its own starts already
      outboxes_[owner].push_back({std::move(born.state_of), this->nodes()[born.parent].state,
                                  born.g, born.h, this->earlier_g(born.parent)});
    }
    return {no_node, outcome::duplicate};
  }

  LODESTAR_HOT bool take(typename whole::batch& taken, bool with_ties) {
    const std::optional<cost> next = floor();
    if (!next || *next > limit_) return false;
    last_taken_ = *next;
    return whole::take(taken, with_ties);
  }

  /// Admits what another worker has sent, and returns how many nodes that reopened.
  std::uint64_t admit_mail(const P& p, mail& arrived, findings& met) {
    constexpr std::size_t together = 64;  // lookups whose cache misses overlap
    std::uint64_t reopened = 0;
    for (std::size_t first = 0; first < arrived.size(); first += together) {
      const auto group =
          std::span(arrived).subspan(first, (std::min)(together, arrived.size() - first));
      arrivals_.clear();
      for (message& each : group) {
        const std::uint32_t its_key = this->lookup_key(p, each.child);
        arrivals_.push_back(std::move(each.child), each.g, no_node, its_key, each.h);
      }
      for (const auto& born : arrivals_) this->prepare(born);
      for (std::size_t at = 0; at < group.size(); ++at) {
        const auto [id, what] = whole::admit(p, arrivals_[at], met, group[at].earlier_g);
        if (what != outcome::duplicate)
          this->adopt(id, std::move(group[at].parent), group[at].earlier_g);
        reopened += what == outcome::reopened ? 1 : 0;
      }
    }
    return reopened;
  }

  /// The least g + h of the open nodes.
  LODESTAR_HOT std::optional<cost> floor() {
    const auto f = this->least_open();
    return f ? std::optional(least_cost<cost>(*f)) : std::nullopt;
  }

  cost last_taken() const { return last_taken_; }
  mail& outbox(unsigned owner) { return outboxes_[owner]; }

 private:
  std::vector<mail> outboxes_;
  buffer<typename whole::child> arrivals_;
  unsigned me_ = 0;
  unsigned workers_ = 1;
  cost limit_{};
  cost last_taken_{};
};

}  // namespace detail
}  // namespace lodestar
