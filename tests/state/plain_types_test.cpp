// Comparing, hashing and packing, for many types.

#include "state/values.hpp"
#include "support/catch.hpp"

#include <lodestar/core/packed_nodes.hpp>

#include <boost/container/flat_set.hpp>
#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include <complex>
#include <deque>
#include <filesystem>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <span>
#include <stack>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

using namespace lodestar;
using namespace testing;

namespace {

/// What the library and the oracle make of one value.
struct verdict {
  std::string text;
  std::string unpacked;
  std::size_t hash;
  std::vector<bool> is_same;  // as each value before it
  std::vector<bool> is_held;  // by each node before its own
};

void check_verdicts(const std::vector<verdict>& all) {
  for (const verdict& one : all) {
    REQUIRE(one.unpacked == one.text);
    for (std::size_t at = 0; at < one.is_same.size(); ++at) {
      const bool is_equal = all[at].text == one.text;
      if (one.is_same[at] != is_equal || one.is_held[at] != is_equal ||
          (all[at].hash == one.hash) != is_equal) {
        FAIL(one.text << " and " << all[at].text);
      }
    }
  }
}

template <plain_state T>
void check_type() {
  const std::vector<T> values = random_values<T>(80, 1);
  packed_nodes<T, int> nodes;
  detail::state_reader<T, detail::packed_state> scratch;
  std::vector<verdict> all;
  for (node_id id = 0; id < values.size(); ++id) {
    nodes.add(id, nodes.pack(values[id]), no_node, 0);
    all.push_back(
        {written(values[id]), written(scratch.read(nodes, id)), hash_members(values[id]), {}, {}});
    for (node_id other = 0; other < id; ++other) {
      all.back().is_same.push_back(same_state(values[id], values[other]));
      all.back().is_held.push_back(nodes.holds(other, nodes.kept(id)));
    }
  }
  check_verdicts(all);
}

template <class... Types>
void check_types() {
  (check_type<Types>(), ...);
}

/// Each way to hold a `T`, as a type of its own.
template <class T>
void check_wrapped() {
  check_types<both<char, T>, std::array<T, 2>, std::optional<T>, std::variant<T, T>, std::vector<T>,
              std::map<short, T>, std::unordered_map<int, T>>();
}

struct tree {
  int first;
  std::vector<tree> second;
};

}  // namespace

TEST_CASE("equal values, and only they, hash and pack alike, and unpack as they were") {
  SECTION("numbers") {
    check_types<std::int8_t, std::uint16_t, int, std::uint64_t, std::int64_t, float, colour,
                both<bool, long double>, narrow_fields, std::bitset<70>,
                both<short[3], char[2][2]>>();  // NOLINT(*-c-arrays): users have them
  }
  SECTION("containers") {
    namespace bc = boost::container;
    check_types<std::string, std::vector<bool>, std::deque<unsigned>, std::list<colour>,
                std::multiset<short>, std::vector<double>, std::map<std::string, bool>,
                bc::small_vector<int, 2>, bc::static_vector<char, 20>, bc::flat_set<int>,
                std::unordered_set<std::string>, std::unordered_multimap<char, int>,
                std::tuple<char, double, std::string>>();
  }
  SECTION("each within each") {
    check_wrapped<both<double, std::int8_t>>();
    check_wrapped<both<std::unordered_set<int>, std::vector<narrow_fields>>>();
  }
}

TEST_CASE("trees, stacks, queues, complex numbers and long states come back whole") {
  using all =
      std::tuple<std::stack<int>, std::queue<char>, std::vector<int>, tree, std::complex<double>>;
  all made;
  auto& [stack, queue, numbers, root, place] = made;
  place = {-2, 0.5};
  for (int n = 0; n < 5000; ++n) {
    stack.push(n % 3);
    queue.push(static_cast<char>(n % 5));
    numbers.push_back(n % 7);
  }
  root = {1, {{2, {{3, {}}}}, {4, {}}}};
  packed_nodes<all, int> nodes;
  nodes.add(0, nodes.pack(made), no_node, 0);
  const all back = nodes.state(0);
  CHECK((std::get<0>(back) == stack && std::get<1>(back) == queue && std::get<2>(back) == numbers));
  CHECK(std::get<4>(back) == place);
  CHECK(written(std::get<3>(back)) == "(1 [(2 [(3 []),]),(4 []),])");
}

TEST_CASE("a type that may hold more than its parts show is not plain") {
  struct derived : both<int, int> {};
  struct longer : std::vector<int> {
    int extra;
  };
  union either {
    int whole;
    float part;
  };
  STATIC_REQUIRE_FALSE(plain_state<derived>);
  STATIC_REQUIRE_FALSE(plain_state<longer>);
  STATIC_REQUIRE_FALSE(plain_state<both<int, either>>);
  STATIC_REQUIRE_FALSE(plain_state<both<int, const char*>>);
  STATIC_REQUIRE_FALSE(plain_state<std::string_view>);
  STATIC_REQUIRE_FALSE(plain_state<std::filesystem::path>);
  STATIC_REQUIRE_FALSE(plain_state<std::vector<std::shared_ptr<int>>>);
  STATIC_REQUIRE_FALSE(plain_state<std::set<int, bool (*)(int, int)>>);
}

TEST_CASE("a view owns nothing") {
  const std::vector<std::string> rows{std::string(1000, '#')};
  CHECK(heap_bytes_of(rows) > 1000);
  CHECK(heap_bytes_of(std::span(rows)) == 0);
}
