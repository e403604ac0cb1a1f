#pragma once

#include <lodestar/core/node_store.hpp>
#include <lodestar/detail/compiler.hpp>
#include <lodestar/state/compare.hpp>
#include <lodestar/state/pack.hpp>
#include <lodestar/state/state_arena.hpp>
#include <lodestar/state/unpack.hpp>

#include <cstddef>

namespace lodestar {

/// The store of states that own memory. A node holds its state as bytes, or points to them in an
/// arena, so adding one allocates nothing and dropping one frees nothing.
template <plain_state State, arithmetic Cost>
class packed_nodes : public node_array<detail::packed_state, Cost> {
  using packed_state = detail::packed_state;
  using base = node_array<packed_state, Cost>;

 public:
  /// A state in the form that `add` takes, valid until the next call.
  LODESTAR_HOT packed_state pack(const State& s) {
    const packed_state packed = pack_(s);
    arena_.expect(packed);
    return packed;
  }

  LODESTAR_HOT void add(node_id id, packed_state s, node_id parent, Cost g) {
    base::add(id, arena_.keep(s), parent, g);
  }

  void replace(node_id id, packed_state s, node_id parent, Cost g) {
    base::replace(id, s == kept(id) ? packed_state(kept(id)) : arena_.keep(s), parent, g);
  }

  void clear() {
    base::clear();
    arena_.clear();
  }

  /// Equal bytes are only a short cut where the user has written `==`.
  LODESTAR_HOT bool holds(node_id id, const packed_state& s) const {
    return kept(id) == s || (detail::facts_of<State>.has_own_equality && equals(id, s));
  }

  const packed_state& kept(node_id id) const { return base::state(id); }

  State state(node_id id) const {
    State whole{};
    detail::unpack(kept(id), whole);
    return whole;
  }

  std::size_t bytes(std::size_t more = 0) const {
    return base::bytes(more) + arena_.bytes(more) + pack_.bytes();
  }

 private:
  LODESTAR_COLD bool equals(node_id id, const packed_state& s) const {
    State whole{};
    detail::unpack(s, whole);
    return same_state(state(id), whole);
  }

  detail::state_arena<packed_state> arena_;
  detail::packer<State> pack_;
};

namespace detail {

/// A node's state as the store keeps it.
LODESTAR_HOT decltype(auto) kept_by(const auto& nodes, node_id id) {
  if constexpr (requires { nodes.kept(id); }) {
    return nodes.kept(id);
  } else {
    return nodes.state(id);
  }
}

/// Turns what is kept into a state. A whole one is passed on as it is.
template <search_state State, search_state Kept>
struct state_reader {
  static const State& read(const State& s) { return s; }  // NOLINT(*-ref-from-parameter)
  LODESTAR_HOT static decltype(auto) read(const auto& nodes, node_id id) { return nodes.state(id); }
};

/// A packed one goes into one scratch state, which is valid until the next call.
template <search_state State>
class state_reader<State, packed_state> {
 public:
  const State& read(const packed_state& s) {
    unpack(s, scratch_);
    return scratch_;
  }
  const State& read(const auto& nodes, node_id id) { return read(nodes.kept(id)); }

 private:
  State scratch_{};
};

}  // namespace detail
}  // namespace lodestar
