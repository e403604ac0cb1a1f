#pragma once

#include <lodestar/core/observer.hpp>
#include <lodestar/parallel/shard.hpp>
#include <lodestar/parallel/snapshot.hpp>
#include <lodestar/parallel/team.hpp>
#include <lodestar/parallel/throttle.hpp>
#include <lodestar/parallel/transport.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace lodestar::detail {

/// What holds for every worker during one run.
template <problem P>
struct run_terms {
  cost_t<P> ceiling;             ///< the dearest solution wanted
  std::uint64_t last_expansion;  ///< of all workers together
  std::size_t max_memory;        ///< of the process
  std::size_t share;             ///< of each worker
  const search_context<P>* context;
  const any_observer<P>* observer;
};

/// One worker of hash-distributed A*: read the mail, expand a slice, send the children, and take
/// part in the snapshot. Nothing waits for the other workers while there is work within reach.
template <problem P, open_list Open, closed_list Closed,
          transport_for<P, typename shard<P, Open, Closed>::mail, snapshot<P>> Transport>
class alignas(cache_line) shard_worker {
  using cost = cost_t<P>;

 public:
  /// Told of each total, it gives a reason to halt, or `solved` for none.
  using supervisor = std::function<status(const snapshot<P>&)>;

  /// Readies a search. `so_far` is what an earlier attempt spent; worker 0 carries it on.
  void reset(unsigned me, const statistics& so_far) {
    me_ = me;
    shard_.reset(me == 0 ? so_far : statistics{});
    total_ = {};
    total_.expanded = so_far.expanded;
    total_.generated = so_far.generated;
    total_.reopened = so_far.reopened;
    sent_ = {};
    throttle_ = {};
    allowance_ = {};
    received_ = 0;
    lowest_ = no_node;
    has_started_ = has_posted_ = false;
  }

  /// Works until a snapshot is final.
  void run(Transport& link, const run_terms<P>& terms, const supervisor& supervise) {
    begin_run(link, terms);
    for (;;) {
      while (auto arrived = link.receive(me_)) {
        ++received_;
        shard_.accept(std::move(*arrived));
      }
      shard_.read_mail();
      if (has_posted_ && take_total(link) && total_.is_final(terms_.ceiling)) return;
      if (supervise && halt_ == status::solved) halt_ = supervise(total_);

      const std::optional<cost> limit = rests_ ? std::nullopt : reach();
      if (limit) expand_slice(link, *limit);
      if (!has_posted_) {
        post(link, report());
      } else if (!limit) {
        link.wait(me_);
      }
    }
  }

  /// After an exception: brings the others to a stop, without touching the problem again.
  void resign(Transport& link) {
    do {
      if (!has_posted_) post(link, failure());
      while (!take_total(link)) link.wait(me_);
    } while (!total_.is_final(terms_.ceiling));
  }

  const snapshot<P>& total() const { return total_; }
  shard<P, Open, Closed>& part() { return shard_; }

 private:
  void begin_run(Transport& link, const run_terms<P>& terms) {
    terms_ = terms;
    workers_ = link.size();
    halt_ = status::solved;
    rests_ = false;
    const bool keeps_all = workers_ == 1 || terms.share == unbounded<std::size_t>;
    shard_.resume(*terms.context, *terms.observer, terms.max_memory,
                  terms.share - (keeps_all ? 0 : mail_allowance::within(terms.share)));
    if (!std::exchange(has_started_, true)) shard_.start(me_, workers_);
    total_.goal = {};  // it may have been returned since
    share_out_expansions();
    throttle_.renew(expanded(), total_.expanded, total_.reopened);
  }

  bool take_total(Transport& link) {
    const std::optional<snapshot<P>> total = link.total(me_);
    if (!total) return false;
    total_ = *total;
    has_posted_ = rests_ = false;
    allowance_.renew();
    halt_ = (std::max)(halt_, total_.halt);
    if (total_.is_still()) share_out_expansions();
    throttle_.renew(expanded(), total_.expanded, total_.reopened);
    return true;
  }

  /// Divides what is left of `max_expansions`, which is known only while the search is still.
  void share_out_expansions() {
    const std::uint64_t left = terms_.last_expansion - total_.expanded;
    const std::uint64_t odd = total_.floor.worker == me_ ? left % workers_ : 0;
    last_expansion_ = expanded() + left / workers_ + odd;
    if (left == 0) halt_ = (std::max)(halt_, status::expansion_limit);
  }

  /// The count of expansions at which the next slice must end.
  std::uint64_t slice_end() {
    if (workers_ == 1) return last_expansion_;
    return (std::min)({last_expansion_, throttle_.next_stop(expanded()),
                       expanded() + allowance_.expansions(terms_.share)});
  }

  /// The greatest g + h that may be expanded now, if there is a node within that.
  std::optional<cost> reach() {
    halt_ = (std::max)(halt_, shard_.trouble());
    if (halt_ != status::solved || expanded() >= slice_end()) return std::nullopt;
    total_.goal.add(shard_.goal());
    std::optional<cost> limit = total_.most_wanted(terms_.ceiling);
    if (limit && workers_ > 1 && !throttle_.may_guess(expanded())) {
      limit = (std::min)(*limit, total_.floor.value);
    }
    const least_of<cost> floor = shard_.floor();
    return floor && floor.value <= limit ? limit : std::nullopt;
  }

  void expand_slice(Transport& link, cost limit) {
    // Long enough to fill a batch for each worker, and short enough that none waits long for it.
    const std::uint64_t length = std::max<std::uint64_t>(512, 64 * workers_);
    const std::uint64_t before = expanded();
    shard_.expand((std::min)(length, slice_end() - before), limit);
    std::size_t bytes = 0;
    for (unsigned to = 0; to < workers_; ++to) {
      auto& outbox = shard_.outbox(to);
      const std::size_t size = outbox.size();
      if (size == 0) continue;
      bytes += outbox.bytes();
      link.send(me_, to, std::exchange(outbox, {}));
      ++sent_.batches;
      sent_.states += size;
      outbox.messages.reserve(size + size / 4);
    }
    allowance_.add(bytes, expanded() - before);
    shard_.record_mail(allowance_.bytes());
  }

  snapshot<P> report() {
    snapshot<P> own;
    own.rests = !reach();
    own.halt = halt_;
    own.floor = shard_.floor();
    own.goal = shard_.goal();
    own.lowest = lowest();
    own.sent = sent_;
    own.received = received_;
    own.expanded = own.sent.most_expanded = expanded();
    own.peak_bytes = own.sent.most_bytes = shard_.stats().peak_bytes;
    own.generated = shard_.stats().generated;
    own.reopened = shard_.stats().reopened;
    own.overflowed = shard_.has_overflowed();
    return own;
  }

  static snapshot<P> failure() {
    snapshot<P> own;
    own.failed = true;
    return own;
  }

  least_of<heuristic_t<P>> lowest() {
    if (!has_heuristic<P> || shard_.nodes().empty()) return {};
    const node_id id = shard_.graph().lowest();
    if (std::exchange(lowest_, id) != id)
      lowest_h_ = heuristic_of(terms_.context->problem(), shard_.nodes().state(id));
    return {lowest_h_, me_};
  }

  void post(Transport& link, const snapshot<P>& own) {
    link.post(me_, own);
    has_posted_ = true;
    rests_ = own.rests;
  }

  std::uint64_t expanded() { return shard_.stats().expanded; }

  shard<P, Open, Closed> shard_;
  run_terms<P> terms_{};
  snapshot<P> total_;  // the latest
  traffic sent_;
  throttle throttle_;
  mail_allowance allowance_;
  std::uint64_t received_ = 0;
  std::uint64_t last_expansion_ = 0;
  heuristic_t<P> lowest_h_{};
  node_id lowest_ = no_node;
  unsigned me_ = 0;
  unsigned workers_ = 1;
  status halt_ = status::solved;
  bool has_started_ = false;
  bool has_posted_ = false;
  bool rests_ = false;
};

}  // namespace lodestar::detail
