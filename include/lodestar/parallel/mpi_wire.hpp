#pragma once

#include <lodestar/core/cost.hpp>
#include <lodestar/detail/buffer.hpp>
#include <lodestar/state/pack.hpp>
#include <lodestar/state/state_arena.hpp>
#include <lodestar/state/unpack.hpp>

#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <boost/serialization/array.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/utility.hpp>
#include <boost/serialization/vector.hpp>

#include <concepts>
#include <cstddef>
#include <cstring>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

// States as bytes, for processes that run the same program on the same kind of machine. Plain data
// is copied as it is, plain states are packed, and anything else goes through Boost.Serialization.
// An item is a state that is kept as `Kept`, or a message whose `serialize` names its parts.
namespace lodestar::detail::wire {

inline constexpr unsigned bare = boost::archive::no_header | boost::archive::no_codecvt;

template <class Kept>
concept copied = plain_data<Kept> && !std::same_as<Kept, packed_state>;

template <class Kept>
concept packed = std::same_as<Kept, packed_state> || worth_packing<Kept>;

/// An archive of packed states, each followed by its far bytes.
template <packed Kept>
struct writer {
  template <class T>
  writer& operator&(const T& item) {
    if constexpr (std::same_as<T, packed_state> || arithmetic<T>) {
      bytes.append(reinterpret_cast<const char*>(&item), sizeof item);
      if constexpr (!arithmetic<T>) bytes.append(item.far_bytes().begin(), item.far_bytes().end());
    } else if constexpr (std::same_as<T, Kept>) {
      operator&(packer<Kept>{}(item));
    } else {
      T(item).serialize(*this, 0);
    }
    return *this;
  }

  std::string bytes;
};

template <packed Kept>
struct reader {
  template <class T>
  reader& operator&(T& item) {
    if constexpr (arithmetic<T>) {
      take(item);
    } else if constexpr (std::same_as<T, Kept>) {
      packed_state s;
      take(s);
      if (s.is_far()) s = s.moved_to(std::exchange(next, next + s.far_bytes().size()));
      if constexpr (worth_packing<T>) {
        detail::unpack(s, item);
      } else {
        item = arena->keep(s);
      }
    } else {
      item.serialize(*this, 0);
    }
    return *this;
  }

  void take(plain_data auto& item) {
    std::memcpy(&item, std::exchange(next, next + sizeof item), sizeof item);
  }

  const byte* next;
  state_arena<Kept>* arena;
};

template <std::copyable Kept, std::copyable Item>
std::string pack(const std::vector<Item>& items) {
  const std::size_t count = items.size();
  if constexpr (copied<Kept>) {
    return {reinterpret_cast<const char*>(items.data()), count * sizeof(Item)};
  } else if constexpr (packed<Kept>) {
    writer<Kept> archive;
    archive & count;
    for (const Item& item : items) archive & item;
    return std::move(archive.bytes.append(packed_state::slack, '\0'));
  } else {
    std::stringbuf bytes;
    boost::archive::binary_oarchive archive(bytes, bare);
    archive & count;
    for (const Item& item : items) archive & item;
    return bytes.str();
  }
}

/// Each item is read over a copy of `blank`, so none needs a default constructor.
template <std::copyable Kept, std::copyable Item>
std::vector<Item> unpack(const std::string& bytes, const Item& blank,
                         [[maybe_unused]] state_arena<Kept>* arena = nullptr) {
  [[maybe_unused]] const auto read_all = [&](auto&& archive) {
    std::size_t count = 0;
    archive & count;
    std::vector<Item> items(count, blank);
    for (Item& item : items) archive & item;
    return items;
  };
  if constexpr (copied<Kept>) {
    std::vector<Item> items(bytes.size() / sizeof(Item), blank);
    if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
    return items;
  } else if constexpr (packed<Kept>) {
    return read_all(reader<Kept>{reinterpret_cast<const byte*>(bytes.data()), arena});
  } else {
    std::stringbuf stream(bytes);
    return read_all(boost::archive::binary_iarchive(stream, bare));
  }
}

}  // namespace lodestar::detail::wire
