#pragma once

// An open list and a closed list that are picked by name at run time. One engine on these stands
// for an engine a pair, which would take minutes to compile. `automatic` is built in and costs a
// predictable branch; the others cost a virtual call.

#include <lodestar/lodestar.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lodestar::cli {

template <std::default_initializable Structure>
constexpr std::string_view name_of_structure() {
  if (std::same_as<Structure, binary_heap>) return "binary_heap";
  if (std::same_as<Structure, fibonacci_heap>) return "fibonacci_heap";
  if (std::same_as<Structure, bucket_queue>) return "bucket_queue";
  if (std::same_as<Structure, sorted_list>) return "sorted_list";
  if (std::same_as<Structure, hash_set>) return "hash_set";
  if (std::same_as<Structure, avl_tree>) return "avl_tree";
  if (std::same_as<Structure, dense_array>) return "dense_array";
  if (std::same_as<Structure, linear_list>) return "linear_list";
  return "no_closed";
}

/// An algorithm that tells its lists what they are to be.
template <std::copyable Algorithm>
struct on_structures : Algorithm {
  std::string open_name;
  std::string closed_name;
};

template <open_entry Entry>
struct any_open {
  virtual ~any_open() = default;
  virtual void push(const Entry& entry) = 0;
  virtual void improve(const Entry& entry) = 0;
  virtual Entry top() = 0;
  virtual void pop() = 0;
  virtual bool empty() const = 0;
  virtual void clear() = 0;
  virtual std::size_t bytes(std::size_t more) const = 0;
};

template <open_entry Entry, open_list Open>
struct one_open final : any_open<Entry> {
  typename Open::template list<Entry> list;

  void push(const Entry& entry) override { list.push(entry); }
  void improve(const Entry& entry) override {
    if constexpr (improves_entries<decltype(list), Entry>) {
      list.improve(entry);
    } else {
      list.push(entry);
    }
  }
  Entry top() override { return list.top(); }
  void pop() override { list.pop(); }
  bool empty() const override { return list.empty(); }
  void clear() override { list.clear(); }
  std::size_t bytes(std::size_t more) const override { return list.bytes(more); }
};

/// `automatic`, or whichever of `Others` is named.
template <open_list... Others>
struct open_among {
  static std::vector<std::string> names() {
    return {"automatic", std::string(name_of_structure<Others>())...};
  }

  template <open_entry Entry>
  class list {
   public:
    static list configured_by(const auto& algorithm) {
      list made;
      (made.template make_if_named<Others>(algorithm.open_name), ...);
      return made;
    }

    void push(const Entry& entry) { other_ ? other_->push(entry) : usual_.push(entry); }
    void improve(const Entry& entry) { other_ ? other_->improve(entry) : usual_.improve(entry); }
    Entry top() { return other_ ? other_->top() : usual_.top(); }
    void pop() { other_ ? other_->pop() : usual_.pop(); }
    bool empty() const { return other_ ? other_->empty() : usual_.empty(); }
    void clear() { other_ ? other_->clear() : usual_.clear(); }
    std::size_t bytes(std::size_t more) const {
      return other_ ? other_->bytes(more) : usual_.bytes(more);
    }

   private:
    template <open_list Open>
    void make_if_named(std::string_view name) {
      if (name != name_of_structure<Open>()) return;
      other_ = std::make_unique<one_open<Entry, Open>>();
    }

    one_open<Entry, automatic> usual_;
    std::unique_ptr<any_open<Entry>> other_;
  };
};

template <problem P>
struct any_closed {
  virtual ~any_closed() = default;
  virtual void start(const P& p) = 0;
  virtual std::uint32_t key_of(const P& p, const state_t<P>& s) const = 0;
  virtual node_id find_or_add(const lookup<state_t<P>>& wanted, const node_store<P>& nodes) = 0;
  virtual std::size_t bytes(std::size_t more) const = 0;
};

template <problem P, closed_list Closed>
struct one_closed final : any_closed<P> {
  typename Closed::template set<P> set;

  void start(const P& p) override { set.start(p); }
  std::uint32_t key_of(const P& p, const state_t<P>& s) const override {
    return lodestar::key_of(set, p, s);
  }
  node_id find_or_add(const lookup<state_t<P>>& wanted, const node_store<P>& nodes) override {
    return set.find_or_add(wanted, nodes);
  }
  std::size_t bytes(std::size_t more) const override { return set.bytes(more); }
};

/// `automatic`, or whichever of `Others` is named.
template <closed_list... Others>
struct closed_among {
  static std::vector<std::string> names() {
    return {"automatic", std::string(name_of_structure<Others>())...};
  }

  template <problem P>
  class set {
   public:
    static set configured_by(const auto& algorithm) {
      set made;
      (made.template make_if_named<Others>(algorithm.closed_name), ...);
      return made;
    }

    void start(const P& p) { other_ ? other_->start(p) : usual_.start(p); }
    std::uint32_t key_of(const P& p, const state_t<P>& s) const {
      return other_ ? other_->key_of(p, s) : usual_.key_of(p, s);
    }
    node_id find_or_add(const lookup<state_t<P>>& wanted, const node_store<P>& nodes) {
      return other_ ? other_->find_or_add(wanted, nodes) : usual_.find_or_add(wanted, nodes);
    }
    std::size_t bytes(std::size_t more) const {
      return other_ ? other_->bytes(more) : usual_.bytes(more);
    }

   private:
    template <closed_list Closed>
    void make_if_named(std::string_view name) {
      if (name != name_of_structure<Closed>()) return;
      other_ = std::make_unique<one_closed<P, Closed>>();
    }

    one_closed<P, automatic> usual_;
    std::unique_ptr<any_closed<P>> other_;
  };
};

/// The names that `--open` or `--closed` may give to `Structure`.
template <std::default_initializable Structure>
std::vector<std::string> names_in() {
  if constexpr (requires { Structure::names(); }) {
    return Structure::names();
  } else {
    return {"automatic"};
  }
}

}  // namespace lodestar::cli
