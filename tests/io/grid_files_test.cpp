#include "support/catch.hpp"

#include <lodestar/io/grid_file.hpp>
#include <lodestar/io/grid_picture.hpp>
#include <lodestar/io/grid_scenarios.hpp>

#include <string>
#include <vector>

using namespace lodestar;

namespace {

grid_map map_from(const std::string& text, const grid_legend& legend = {}) {
  return read_grid_map(text_file("a.map", text), movement::eight, legend);
}

std::string picture_of(const grid_map& map) { return draw_grid_text({map, {0, 0}, {0, 0}}); }

std::vector<grid_scenario> scenarios_from(const std::string& text) {
  return read_grid_scenarios(text_file("a.scen", text), grid_map{".@.", "..."});
}

}  // namespace

TEST_CASE("a map reads the same however it was saved") {
  const std::string text = GENERATE(
      "type octile\nheight 2\nwidth 3\nmap\n.@T\nG3.\n",
      "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@T\r\nG3.",
      "My level\n\nTYPE Octile\nWidth\t3\nHeight  2 \nMAP\n\n.@t \n\ng3.\n\n", ".##\n.3.\n");
  CHECK(picture_of(map_from(text)) == "S##\n.3.\n");
}

TEST_CASE("a legend gives characters their costs, blanks included") {
  const grid_map map = map_from(" ~ \nX.S\n", {{' ', 1}, {'~', 0.5}, {'X', wall_cost}, {'S', 4}});
  CHECK(picture_of(map) == "S~.\n#.4\n");
  CHECK(map.cost({1, 0}) == 0.5);
}

TEST_CASE("a typed maze has blanks for floor, and its marks are the query") {
  const std::string text =
      GENERATE("#####\n#S  #\n### #\n G  #\n##\n", "  #####\n  #a  #\n  ### #\n   b  #\n  ##   \n",
               "+-+-+\n|S  |\n+-+ +\n E  |\n+-\n", "\xE2\x96\x88####\n#S..#\n###.#\n.G..#\n##...");
  const auto [map, start, goals] = read_grid(text_file("f", text));
  CHECK(draw_grid_text({map, start.value(), goals}) == "#####\n#S..#\n###.#\n.G..#\n##...\n");
}

TEST_CASE("a line of blanks is a row of floor") {
  CHECK(picture_of(map_from("S #\n   \n# #\n   \n")) == "S.#\n...\n#.#\n...\n");
}

TEST_CASE("marks that could mean several queries are none") {
  CHECK_FALSE(read_grid(text_file("f", "S.S.G")).start);
  CHECK(read_grid(text_file("f", "S.G.G")).goals.size() == 2);
  CHECK(read_grid(text_file("f", "S.G.E")).goals.empty());
  CHECK_FALSE(read_grid(text_file("f", "height 1\nwidth 3\nmap\nS.G")).start);  // swamp and ground
}

TEST_CASE("a number in a table is its cost, unless the legend says otherwise") {
  grid_legend legend{{'0', 1}, {'1', wall_cost}};
  legend.set_number(-1, 7);
  const grid_map map = map_from("# made with savetxt\n0.0e+00 1.0e+00 12.5\n-1 0 inf\n", legend);
  CHECK(picture_of(map) == "S#~\n7.#\n");
  CHECK(map.cost({2, 0}) == 12.5);
}

TEST_CASE("in a PGM image only the light pixels are free") {
  using namespace std::string_literals;
  const std::string text = GENERATE(
      "P2\n# CREATOR: map_saver\n2 2\n255\n254 0\n205 206\n"s, "P5\n2 2\n255\n\xFE\0\xCD\xCE"s,
      "P5 2 2 65535\n\xFF\n\n\xFF\xCD\xCD\xCE\xCE"s, "P2 2 2 1 1 0 0 1"s);
  CHECK(picture_of(map_from(text)) == "S#\n#.\n");
  grid_legend unknown_is_dear;
  unknown_is_dear.set_number(205, 3);
  CHECK(picture_of(map_from("P2 3 1 255 255 205 5", unknown_is_dear)) == "S3#\n");
}

TEST_CASE("a faulty map is refused with its line and cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "no rows"},
      {"height 2\nwidth 2\nmap\n..\n", "the height is 2, but the file ends after 1"},
      {"height 1\nwidth 2\nmap\n..\n..\n", "line 5: there are more rows"},
      {"height 1\nwidth 2\nmap\n...\n", "line 4: the row has 3 cells"},
      {"height 1\nmap\n.\n", "line 2: the header must give"},
      {"height x\nwidth 1\nmap\n.\n", "line 1: the height 'x' is not a number"},
      {"height 1\nwidth 2000000000\nmap\n.\n", "line 2: the width must be"},
      {"height 30000\nwidth 30000\nmap\n.\n", "line 4: the row has 1 cell,"},
      {"type hex\nheight 1\nwidth 1\nmap\n.\n", "line 1: the map's type is 'hex'"},
      {"01\n10\n", "line 1: the character '0'"},
      {"...\n..\n...", "line 2: the row has 2 cells"},
      {"S  \n\n  G", "line 2: this empty line could be a row of floor"},
      {"S  \n## \nG  ", "the blanks beside the maze could be floor"},
      {"nan,nan\n1,1", "line 1: the cost 'nan' is not a number"},
      {"1,2\n0,1", "line 2: '0' is no cost, so it could be floor (--cost 0=1) or a wall"},
      {"1,2\n1,2,3", "line 2: the row has 3 cells"},
      {"P2 2 1 255 0", "the grey of a pixel is missing"},
      {"P2 1 1 255 0 0", "more pixels"},
      {"P2 1 1 7 8", "above the largest grey"},
      {"P5 16000 16000 255\nabc", "ends too soon"},
      {"P5 40000 1 255\n", "at most 32,767"},
  }));
  CHECK_THROWS_WITH(map_from(text), ContainsSubstring(message));
}

TEST_CASE("scenarios read the same however they were saved") {
  const std::string text =
      GENERATE("version 1\n0\tmaps/a.map\t3\t2\t0\t0\t2\t1\t3.5\n\n",
               "version 1.0\r\n0 my a.map 3 2 0 0 2 1 3.5", "0;a.map;3;2;0;0;2;1;3,5\n;;;\n",
               "bucket,map,w,h,sx,sy,gx,gy,length\n0,a.map,3,2,0,0,2,1,3.5\n");
  const auto scenarios = scenarios_from(text);
  REQUIRE(scenarios.size() == 1);
  CHECK(scenarios[0].start == cell(0, 0));
  CHECK(scenarios[0].goal == cell(2, 1));
  CHECK(scenarios[0].length == 3.5);
}

TEST_CASE("a faulty scenario is refused with its line and cause") {
  const auto [row, message] = GENERATE(table<std::string, std::string>({
      {"", "no scenarios"},
      {"0 a.map 3 2 0 0 2 1", "line 2: expected nine fields"},
      {"0 a.map 2 3 0 0 2 1 3", "line 2: the scenario is for a map of 2 by 3"},
      {"0 a.map 3 2 0 0 2 1 3\n0 b.map 3 2 0 0 2 1 3",
       "line 3: the scenario is for the map 'b.map'"},
      {"0 a.map 3 2 1 0 2 1 3", "line 2: the start (1,0) is on a wall"},
      {"0 a.map 3 2 0 0 70000 1 3", "line 2: the goal (70000,1) is off the map"},
      {"0 a.map 3 2 0 0 2 y 3", "line 2: the goal y 'y' is not a number"},
      {"0 a.map 3 2 0 0 2 1 far", "line 2: the length 'far'"},
      {"0 a.map 3 2 0 0 2 1 -3", "line 2: the length '-3' is negative"},
  }));
  CHECK_THROWS_WITH(scenarios_from("version 1\n" + row), ContainsSubstring(message));
}

TEST_CASE("pictures show the walls, the explored cells, the path and both ends") {
  const grid query(grid_map{".##.", "....", "..5."}, {0, 0}, {3, 1});
  const std::vector<cell> path{{0, 0}, {0, 1}, {1, 1}, {2, 1}, {3, 1}}, explored{{0, 2}, {1, 2}};
  CHECK(draw_grid_text(query, {path, explored}) == "S##.\n***G\n++5.\n");

  const std::string svg = draw_grid_svg(query, {path, explored});
  for (const char* part :
       {"viewBox=\"0 0 160 120\"", "M3 0v1h-2v-1z", "M2 2v1h-2v-1z", "M3 2v1h-1v-1z",
        "20,20 20,60 60,60 100,60 140,60", "cx=\"140\" cy=\"60\""}) {
    CHECK_THAT(svg, ContainsSubstring(part));
  }
  const std::vector<cell> outside{{4, 0}};
  CHECK_THROWS_WITH(draw_grid_text(query, {outside}), ContainsSubstring("off the map"));
}
