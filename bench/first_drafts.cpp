// Problems as a newcomer first writes them, most with states that own memory.

#include "first_drafts/amphipod.hpp"
#include "first_drafts/crafting.hpp"
#include "first_drafts/crucible.hpp"
#include "first_drafts/fifteen.hpp"
#include "first_drafts/goap.hpp"
#include "first_drafts/hashes.hpp"
#include "first_drafts/snake.hpp"
#include "first_drafts/sokoban.hpp"
#include "support/harness.hpp"
#include "support/textbook.hpp"

#include <lodestar/algorithms/astar.hpp>

namespace lodestar::bench {
namespace {

constexpr auto lodestar_astar = []<problem P>(const hashed<P>& p) {
  return solve(static_cast<const P&>(p), astar{});
};

template <std::invocable Make>
void race_draft(const std::string& row, Make make) {
  race("first drafts", row, [make] { return hashed<std::invoke_result_t<Make>>{make()}; })
      .peer("textbook", textbook_astar)
      .add("lodestar", lodestar_astar);
}

std::vector<hashed<goap>> village() {
  std::vector<hashed<goap>> all;
  for (const goap& villager : villagers(1000, 1)) all.push_back({villager});
  return all;
}

auto for_every_villager(std::invocable<const hashed<goap>&> auto search) {
  return [search](const std::vector<hashed<goap>>& all) {
    answer total{0};
    for (const hashed<goap>& villager : all) total += answer_of(search(villager));
    return total;
  };
}

answer hand_made(const ranked_crucible& p) {
  const auto [loss, expanded] = solve_by_hand(p);
  return {static_cast<double>(loss), expanded};
}

const cases first_drafts([] {
  race_draft("sokoban-small", [] { return sokoban(small_warehouse); });
  race_draft("amphipod", [] { return amphipod{}; });
  race("first drafts", "goap", village)
      .peer("textbook", for_every_villager(textbook_astar))
      .add("lodestar", for_every_villager(lodestar_astar));
  race_draft("crucible", [] { return crucible(1); });
  race("first drafts", "crucible-ranked", [] { return ranked_crucible(1); })
      .peer("hand-made", hand_made)
      .add("lodestar", astar{});
  race_draft("fifteen-small", [] { return fifteen(120, 3); });
  race_draft("snake-small", [] { return snake(6, 3); });
  race_draft("crafting-small", [] { return crafting{3}; });

  if (!large_cases()) return;
  race_draft("sokoban-large", [] { return sokoban(large_warehouse); });
  race_draft("fifteen-large", [] { return fifteen(400, 1); });
  race_draft("snake-large", [] { return snake(10, 4); });
  race_draft("crafting-large", [] { return crafting{5}; });
});

}  // namespace
}  // namespace lodestar::bench
