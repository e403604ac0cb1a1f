#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/open/open_list.hpp>

#include <boost/heap/fibonacci_heap.hpp>

#include <cstddef>
#include <memory>

namespace lodestar {

/// A heap of linked trees: O(1) amortised to push or improve an entry, O(log n) to pop.
struct fibonacci_heap {
  template <open_entry Entry>
  class list {
   public:
    void push(const Entry& entry) {
      handles_.extend(std::size_t{entry.id} + 1, handle{});
      handles_[entry.id] = trees_->heap.push(entry);
      ++size_;
    }

    void improve(const Entry& entry) {
      ++trees_->cuts;
      trees_->heap.update(handles_[entry.id], entry);
    }

    const Entry& top() const { return trees_->heap.top(); }

    void pop() {
      trees_->heap.pop();
      --size_;
    }

    bool empty() const { return size_ == 0; }

    void clear() {
      trees_->clear();
      handles_.clear();
      size_ = 0;
    }

    std::size_t bytes(std::size_t more) const {
      constexpr std::size_t links = 8 * sizeof(void*);  // with the allocator's own
      return (size_ + more) * (sizeof(Entry) + links) + handles_.bytes(more);
    }

   private:
    // Boost's own count goes wrong when a push throws, so it keeps none.
    using heap_type = boost::heap::fibonacci_heap<Entry, boost::heap::compare<taken_later>,
                                                  boost::heap::constant_time_size<false>>;
    using handle = typename heap_type::handle_type;

    struct forest {
      forest() = default;
      forest(const forest&) = delete;
      forest(forest&&) = delete;
      forest& operator=(const forest&) = delete;
      forest& operator=(forest&&) = delete;
      ~forest() { clear(); }

      // Boost's `clear` recurses on the depth of the trees. Only cuts make them deep.
      void clear() {
        constexpr std::size_t safe_depth = 256;
        while (cuts > safe_depth && !heap.empty()) heap.pop();
        heap.clear();
        cuts = 0;
      }

      heap_type heap;
      std::size_t cuts = 0;
    };

    std::unique_ptr<forest> trees_ = std::make_unique<forest>();
    detail::buffer<handle> handles_;  // by node id; valid only while that node is open
    std::size_t size_ = 0;
  };
};

}  // namespace lodestar
