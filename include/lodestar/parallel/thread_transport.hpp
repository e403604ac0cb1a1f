#pragma once

#include <lodestar/core/problem.hpp>
#include <lodestar/parallel/team.hpp>
#include <lodestar/parallel/transport.hpp>

#include <concepts>
#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

namespace lodestar {

/// The transport between threads: a mailbox each. A batch changes hands without being copied.
template <problem P, std::movable Batch, reducible Report>
class thread_transport {
 public:
  unsigned size() const { return static_cast<unsigned>(boxes_.size()); }
  static bool is_local(unsigned /*worker*/) { return true; }

  void send(unsigned /*me*/, unsigned to, Batch batch) {
    boxes_[to].deliver([&](mailbox& box) { box.batches.push_back(std::move(batch)); });
  }

  std::optional<Batch> receive(unsigned me) {
    mailbox& box = boxes_[me];
    const std::scoped_lock lock(box.mutex);
    if (box.batches.empty()) return std::nullopt;
    Batch first = std::move(box.batches.front());
    box.batches.pop_front();
    return first;
  }

  void post(unsigned /*me*/, const Report& report) {
    std::unique_lock lock(count_->mutex);
    count_->sum.add(report);
    if (++count_->posted < size()) return;
    const Report sum = std::exchange(count_->sum, {});
    count_->posted = 0;
    lock.unlock();
    for (mailbox& each : boxes_) each.deliver([&](mailbox& box) { box.total = sum; });
  }

  std::optional<Report> total(unsigned me) {
    const std::scoped_lock lock(boxes_[me].mutex);
    return std::exchange(boxes_[me].total, std::nullopt);
  }

  void wait(unsigned me) {
    mailbox& box = boxes_[me];
    std::unique_lock lock(box.mutex);
    box.news.wait_for(lock, detail::heartbeat, [&] { return std::exchange(box.has_news, false); });
  }

  void open(const P& /*p*/, unsigned workers) {
    boxes_ = std::vector<mailbox>(workers);
    count_ = std::make_unique<count>();
  }

  void run(const std::function<void(unsigned)>& work, const std::function<void(unsigned)>& resign) {
    detail::run_team(size(), work, resign);
  }

  static std::vector<state_t<P>> fetch(unsigned /*from*/,
                                       const std::function<std::vector<state_t<P>>()>& make) {
    return make();
  }

  std::size_t memory_each(std::size_t limit) const {
    return limit == unbounded<std::size_t> ? limit : limit / size();
  }

 private:
  struct alignas(detail::cache_line) mailbox {
    std::mutex mutex;
    std::condition_variable news;
    bool has_news = false;
    std::deque<Batch> batches;
    std::optional<Report> total;

    void deliver(std::invocable<mailbox&> auto put) {
      {
        const std::scoped_lock lock(mutex);
        put(*this);
        has_news = true;
      }
      news.notify_one();
    }
  };

  /// The snapshot under way.
  struct count {
    std::mutex mutex;
    Report sum;
    unsigned posted = 0;
  };

  std::vector<mailbox> boxes_;
  std::unique_ptr<count> count_;
};

}  // namespace lodestar
