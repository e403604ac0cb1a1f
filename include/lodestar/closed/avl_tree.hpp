#pragma once

#include <lodestar/closed/closed_list.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/detail/fail.hpp>

#include <boost/intrusive/avl_set.hpp>

#include <cstddef>
#include <deque>
#include <stdexcept>

namespace lodestar {

/// A balanced tree: O(log n) comparisons a lookup. It needs no hash, and `<` only on states that
/// are not plain.
struct avl_tree {
  template <problem P>
  class set {
    using state = state_t<P>;
    static constexpr bool has_own_equality = detail::facts_of<state>.has_own_equality;

    static_assert(ordered_state<state> || plain_state<state>,
                  "lodestar: avl_tree needs states ordered by <. Add `auto operator<=>(const "
                  "State&) const = default;` to state_type, or use hash_set.");

   public:
    /// Packed states are ordered by their bytes. A user's `<` is kept if it goes with a user's
    /// `==`.
    static constexpr bool packs_states =
        plain_state<state> && (!ordered_state<state> || !detail::facts_of<state>.has_equality ||
                               (!has_own_equality && detail::worth_packing<state>));
    static constexpr bool guesses_equality = packs_states && has_own_equality;

    void start(const P& /*p*/) {
      tree_.clear();
      branches_.clear();
    }

    node_id find(const lookup_of<P> auto& wanted, const node_store_for<P> auto& nodes) const {
      const auto found = tree_.find(wanted, by_state{&nodes});
      return found == tree_.end() ? no_node : found->id;
    }

    node_id find_or_add(const lookup_of<P> auto& wanted, const node_store_for<P> auto& nodes) {
      typename tree::insert_commit_data where{};
      const auto [found, is_new] = tree_.insert_check(wanted, by_state{&nodes}, where);
      if (!is_new) {
        if (!nodes.holds(found->id, wanted.state)) reject_order();
        return found->id;
      }
      branch& added = branches_.emplace_back();
      added.id = static_cast<node_id>(nodes.size());
      tree_.insert_commit(added, where);
      return added.id;
    }

    std::size_t bytes(std::size_t more) const { return (branches_.size() + more) * sizeof(branch); }

   private:
    [[noreturn]] LODESTAR_COLD static void reject_order() {
      detail::fail(
          std::logic_error("two states are not ==, yet neither is < the other. For avl_tree, < "
                           "must compare every member that == does"));
    }

    // Plain links, which the tree never visits to unlink.
    using hook = boost::intrusive::avl_set_base_hook<
        boost::intrusive::link_mode<boost::intrusive::normal_link>,
        boost::intrusive::optimize_size<true>>;

    struct branch : hook {
      node_id id = no_node;
    };

    template <node_store_for<P> Store>
    struct by_state {
      explicit by_state(const Store* store) : nodes(store) {}
      const Store* nodes;

      bool operator()(const lookup_of<P> auto& wanted, const branch& other) const {
        return wanted.state < detail::kept_by(*nodes, other.id);
      }
      bool operator()(const branch& other, const lookup_of<P> auto& wanted) const {
        return detail::kept_by(*nodes, other.id) < wanted.state;
      }
    };

    // Branches are ordered by `by_state`, passed with each call. Boost compares two of them only
    // in an assertion, which this satisfies.
    struct unordered {
      bool operator()(const branch& /*a*/, const branch& /*b*/) const { return false; }
    };

    using tree = boost::intrusive::avl_set<branch, boost::intrusive::compare<unordered>>;

    tree tree_;                    // first: assigning it writes to the old branches
    std::deque<branch> branches_;  // a deque, since branches must never move
  };
};

}  // namespace lodestar
