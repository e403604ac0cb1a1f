#include "parallel/checks.hpp"
#include "support/catch.hpp"

#include <lodestar/parallel/distributed_astar.hpp>

#include <future>
#include <string>
#include <utility>

// Every process runs every test, and checks the result that it gets.
using namespace lodestar;
using namespace testing;

namespace {

/// A state that owns memory and has no default constructor.
class word {
 public:
  explicit word(std::string letters) : letters_(std::move(letters)) {}

  const std::string& letters() const { return letters_; }
  bool operator==(const word&) const = default;
  void serialize(auto& archive, unsigned /*version*/) { archive & letters_; }

 private:
  std::string letters_;
};

/// Sorts letters by swapping neighbours, which takes a swap for each pair that is out of order.
struct sort_letters {
  using state_type = word;

  word start() const { return word("fedcba, and too long to be stored inline"); }
  bool is_goal(const word& w) const { return w.letters().starts_with("abcdef"); }
  std::size_t hash(const word& w) const { return std::hash<std::string>{}(w.letters()); }

  void successors(const word& w, auto yield) const {
    for (std::size_t at = 0; at < 5; ++at) {
      std::string next = w.letters();
      std::swap(next[at], next[at + 1]);
      yield(word(next));
    }
  }
};

}  // namespace

TEST_CASE("every process gets the cheapest path, or the proof that there is none") {
  const unsigned ranks = mpi_size();
  check_random_graphs(distributed_astar{}, 1000 * ranks, ranks < 8 ? 600 : 300, 40);
  check_puzzles(distributed_astar{});
  check_packed_states(distributed_astar{});
}

TEST_CASE("limits are exact, a paused search goes on, and each goal is returned once") {
  check_limits(distributed_astar{});
  check_pauses_and_further_goals(distributed_astar{}, 30);
}

TEST_CASE("bad costs, cost bounds and exceptions reach every process") {
  check_bad_and_bounded_costs(distributed_astar{});
  check_exceptions(distributed_astar{});
}

TEST_CASE("a cancellation in one process stops them all") {
  searcher search(lattice(20), distributed_astar{});
  const auto cancel = [] { return mpi_rank() == mpi_size() - 1; };
  CHECK(search.run({.cancel = cancel}).status == status::cancelled);
  CHECK(search.run().cost == 38);
}

TEST_CASE("states that are not plain data travel whole") {
  const auto found = solve(sort_letters{}, distributed_astar{});
  REQUIRE(found.cost == 15);
  CHECK(found.path.front() == sort_letters{}.start());
  CHECK(found.path.back().letters() == "abcdef, and too long to be stored inline");
}

TEST_CASE("ranks that pose different problems are told so") {
  auto own = lattice(5);
  own.sources = {static_cast<int>(mpi_rank())};
  if (mpi_size() == 1) return;
  CHECK_THROWS_WITH(searcher(own, distributed_astar{}).run(), ContainsSubstring("different"));
}

// These two are hidden, since each needs a job of its own.

TEST_CASE("one rank returns early", "[.]") {
  if (mpi_rank() != 1) CHECK(searcher(lattice(5), distributed_astar{}).run());
}

TEST_CASE("only the main thread may call an MPI that was started for one", "[.]") {
  int level = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &level);
  auto elsewhere = std::async(std::launch::async, [] { return mpi_rank(); });
  CHECK_THROWS_WITH(elsewhere.get(), ContainsSubstring("MPI_THREAD_SERIALIZED"));
  MPI_Finalize();
}
