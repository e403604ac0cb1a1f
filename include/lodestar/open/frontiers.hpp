#pragma once

#include <lodestar/detail/buffer.hpp>
#include <lodestar/open/open_list.hpp>

#include <algorithm>
#include <cstddef>

// Open lists whose order is not that of the entries alone. Each belongs to one algorithm. Only
// the beam serves a search that keeps the cheapest path to each state.
namespace lodestar {

/// First in, first out. Nodes are stored in the order they are found, so the node store is already
/// the queue, and this only counts. Every entry ties, so any run of them can form a batch.
struct queue_frontier {
  static constexpr bool counts_off_nodes = true;

  template <open_entry Entry>
  class list {
   public:
    void push(const Entry& /*entry*/) { ++end_; }
    Entry top() const { return {{}, {}, 0, next_}; }
    void pop() { ++next_; }
    bool empty() const { return next_ == end_; }
    void clear() { next_ = end_ = 0; }
    std::size_t bytes(std::size_t /*more*/) const { return 0; }

   private:
    node_id next_ = 0;
    node_id end_ = 0;
  };
};

/// Last in, first out.
struct stack_frontier {
  template <open_entry Entry>
  class list {
   public:
    void push(const Entry& entry) { ids_.push_back(entry.id); }
    Entry top() const { return {{}, {}, 0, ids_.back()}; }
    void pop() { ids_.pop_back(); }
    bool empty() const { return ids_.empty(); }
    void clear() { ids_.clear(); }
    std::size_t bytes(std::size_t more) const { return ids_.bytes(more); }

   private:
    detail::buffer<node_id> ids_;
  };
};

/// A stack on which each node's successors lie best on top.
struct sorted_stack_frontier {
  template <open_entry Entry>
  class list {
   public:
    void push(const Entry& entry) { entries_.push_back(entry); }

    const Entry& top() {
      std::sort(entries_.begin() + sorted_, entries_.end(), taken_later{});
      sorted_ = entries_.size();
      return entries_.back();
    }

    void pop() {
      entries_.pop_back();
      --sorted_;
    }

    bool empty() const { return entries_.empty(); }

    void clear() {
      entries_.clear();
      sorted_ = 0;
    }

    std::size_t bytes(std::size_t more) const { return entries_.bytes(more); }

   private:
    detail::buffer<Entry> entries_;
    std::size_t sorted_ = 0;
  };
};

/// One depth at a time, best first, keeping only the algorithm's `width` best of each depth.
struct beam_frontier {
  template <open_entry Entry>
  class list {
   public:
    static list configured_by(const auto& algorithm) {
      detail::require(algorithm.width > 0, "a beam's width must be at least 1");
      list beam;
      beam.width_ = algorithm.width;
      return beam;
    }

    void push(const Entry& entry) {
      places_.extend(std::size_t{entry.id} + 1, 0);
      places_[entry.id] = static_cast<node_id>(next_layer_.size());
      next_layer_.push_back(entry);
    }

    /// A second entry would take up another's place in the beam.
    void improve(const Entry& entry) {
      const node_id at = places_[entry.id];
      if (at >= next_layer_.size() || next_layer_[at].id != entry.id) return push(entry);
      next_layer_[at] = entry;
    }

    const Entry& top() {
      if (layer_.empty()) descend();
      return layer_.back();
    }

    void pop() { layer_.pop_back(); }
    bool empty() const { return layer_.empty() && next_layer_.empty(); }
    bool dropped_any() const { return dropped_; }

    void clear() {
      layer_.clear();
      next_layer_.clear();
      places_.clear();
      dropped_ = false;
    }

    std::size_t bytes(std::size_t more) const {
      return layer_.bytes() + next_layer_.bytes(more) + places_.bytes(more);
    }

   private:
    void descend() {
      layer_.swap(next_layer_);
      if (layer_.size() > width_) {
        std::nth_element(layer_.begin(), layer_.begin() + width_, layer_.end());
        layer_.truncate(width_);
        dropped_ = true;
      }
      std::sort(layer_.begin(), layer_.end(), taken_later{});
    }

    detail::buffer<Entry> layer_;
    detail::buffer<Entry> next_layer_;
    detail::buffer<node_id> places_;  // by id: where each node was last put in the next layer
    std::size_t width_ = 1;
    bool dropped_ = false;
  };
};

}  // namespace lodestar
