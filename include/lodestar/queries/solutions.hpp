#pragma once

#include <lodestar/core/limits.hpp>
#include <lodestar/core/searcher.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace lodestar {
namespace detail {

struct searcher_parts {
  static auto& engine(auto& search) { return search.engine_; }
  static auto& context(auto& search) { return search.context_; }
};

}  // namespace detail

/// What a searcher returns run after run, as a range that can be read once. Each step of the
/// iterator is one run, and the limits bound all of them together. It owns its problem;
/// `std::cref(p)` borrows.
template <detail::holds_problem Held, algorithm_for<detail::held_problem_t<Held>> Algorithm>
class solutions {
 public:
  using value_type = result<detail::held_problem_t<Held>>;

  class iterator {
   public:
    using value_type = solutions::value_type;
    using difference_type = std::ptrdiff_t;

    explicit iterator(solutions& range) : range_(&range) {}

    value_type& operator*() const { return range_->last_; }
    value_type* operator->() const { return &range_->last_; }

    iterator& operator++() {
      range_->find_next();
      return *this;
    }

    void operator++(int) { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const {
      return range_->status() != lodestar::status::solved;
    }

   private:
    solutions* range_;
  };

  solutions(Held p, const Algorithm& algorithm, limits in_all = {})
      : search_(std::move(p), algorithm), limits_(std::move(in_all)) {}

  iterator begin() {
    if (!std::exchange(has_begun_, true)) {
      fingerprint_ = fingerprint_of(search_.problem());
      find_next();
    }
    return iterator(*this);
  }

  std::default_sentinel_t end() const { return {}; }

  /// Of the last run. At the end of the range: `exhausted` if every solution was given,
  /// `no_solution` if there is none, or else what cut it short.
  lodestar::status status() const { return last_.status; }
  const statistics& stats() const { return last_.stats; }

 protected:
  /// Calls `work(engine, context)` between two runs, within the same limits. Returns the engine.
  const auto& consult(auto work) {
    detail::require_unedited(search_.problem(), fingerprint_);
    auto& engine = detail::searcher_parts::engine(search_);
    auto& context = detail::searcher_parts::context(search_);
    const limits left = limits_left();
    const any_observer<detail::held_problem_t<Held>> nobody;
    context.begin_run(search_.problem(), left, nobody);
    work(engine, context);
    last_.stats = context.effort().snapshot();
    return engine;
  }

 private:
  void find_next() {
    detail::require_unedited(search_.problem(), fingerprint_);
    last_ = search_.run(limits_left());
  }

  limits limits_left() const {
    limits left = limits_;
    left.max_expansions -= stats().expanded;
    left.timeout -= stats().elapsed;
    return left;
  }

  searcher<Held, Algorithm> search_;
  limits limits_;
  value_type last_;
  std::uint64_t fingerprint_ = 0;
  bool has_begun_ = false;
};

}  // namespace lodestar
