#pragma once

#include <lodestar/core/problem.hpp>

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace lodestar {

/// Something that each worker contributes to a snapshot. `add` is commutative and associative.
template <class Report>
concept reducible = std::semiregular<Report> && std::is_trivially_copyable_v<Report> &&
                    requires(Report& sum, const Report& part) { sum.add(part); };

/// How the workers of a hash-distributed search reach each other. One object serves the workers of
/// one process, which are those that `is_local`.
///
/// Between workers, where `me` is the caller and only `wait` blocks:
///
///   send(me, to, batch)   the batch arrives once, at any later time and in any order
///   receive(me)           a batch that has arrived
///   post(me, report)      joins the next snapshot; the last one's total must have been taken
///   total(me)             the sum of all the reports, once every worker has posted
///   wait(me)              sleeps until there may be news, for a millisecond at most
///
/// For the search as a whole, called in the same order by every process:
///
///   open(p, workers)      begins a search with nothing in flight; `workers` may be only a wish
///   run(work, resign)     calls `work(me)` for each local worker at once. Where that throws it
///                         calls `resign(me)`, and in the end it throws in every process
///   fetch(from, make)     the states that `make()` gives in the process of worker `from`
///   memory_each(limit)    one worker's part of `max_memory`
template <class Transport, class P, class Batch, class Report>
concept transport_for =
    requires(Transport& link, const P& p, unsigned me, Batch batch, const Report& report,
             std::function<void(unsigned)> work, std::function<std::vector<state_t<P>>()> make) {
      { link.size() } -> std::same_as<unsigned>;
      { link.is_local(me) } -> std::same_as<bool>;
      link.send(me, me, std::move(batch));
      { link.receive(me) } -> std::same_as<std::optional<Batch>>;
      link.post(me, report);
      { link.total(me) } -> std::same_as<std::optional<Report>>;
      link.wait(me);
      link.open(p, me);
      link.run(work, work);
      { link.fetch(me, make) } -> std::same_as<std::vector<state_t<P>>>;
      { link.memory_each(std::size_t{}) } -> std::same_as<std::size_t>;
    };

}  // namespace lodestar
