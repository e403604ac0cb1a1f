#include "support/catch.hpp"

#include <lodestar/io/cities.hpp>
#include <lodestar/io/gantt_svg.hpp>
#include <lodestar/io/jobs.hpp>
#include <lodestar/io/tour_svg.hpp>
#include <lodestar/io/tsplib.hpp>

#include <optional>
#include <string>
#include <utility>
#include <vector>

using namespace lodestar;

namespace {

using cities = std::vector<std::size_t>;
using text_and_message = std::pair<std::string, std::string>;

tsp_instance cities_in(const std::string& text) { return read_cities(text_file("f", text)); }

scheduling_instance jobs_in(const std::string& text, std::optional<std::size_t> machines) {
  return read_jobs(text_file("f", text), machines);
}

/// The upper triangle, row by row.
std::vector<double> distances_in(const std::string& text) {
  const city_distances distances = cities_in(text).problem.distances();
  std::vector<double> all;
  for (std::size_t from = 0; from < distances.size(); ++from) {
    for (std::size_t to = from + 1; to < distances.size(); ++to) all.push_back(distances(from, to));
  }
  return all;
}

std::string matrix_file(const std::string& format, const std::string& cells) {
  return "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: " + format +
         "\nEDGE_WEIGHT_SECTION\n" + cells;
}

std::string coordinate_file(const std::string& rows, const std::string& type = "EUC_2D") {
  return "DIMENSION: 2\nEDGE_WEIGHT_TYPE: " + type + "\nNODE_COORD_SECTION\n" + rows;
}

}  // namespace

TEST_CASE("every TSPLIB matrix format gives the same instance, wherever its rows wrap") {
  const auto [format, cells] = GENERATE(table<const char*, const char*>({
      {"FULL_MATRIX", "9999 1 2\n3 1 9999 4 5 2\n4\n9999 6 3 5 6 9999\nEOF\n"},
      {"UPPER_ROW", "1 2 3\n4 5\n6"},
      {"LOWER_COL", "1 2 3 4 5 6"},
      {"LOWER_ROW", "1\n2 4\n3 5 6\n EOF\n\n"},
      {"UPPER_COL", "1 2\n4 3\n5 6"},
      {"UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"},
      {"LOWER_DIAG_COL", "0 1 2 3 0\n4 5 0 6 0"},
      {"LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0\nDISPLAY_DATA_SECTION\n1 0 0\n2 0 1\n3 1 1\n4 1 0"},
      {"UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0"},
  }));
  INFO(format);
  CHECK(distances_in(matrix_file(format, cells)) == std::vector<double>{1, 2, 3, 4, 5, 6});
  CHECK(cities_in(matrix_file(format, cells)).problem.distances().symmetric());
}

TEST_CASE("a full matrix is read from row to column") {
  const auto one_way = cities_in(matrix_file("FULL_MATRIX", "0 1 9 9 9 0 1 9 9 9 0 1 1 9 9 0"));
  CHECK(one_way.problem.length(cities{0, 1, 2, 3}) == 4);
  CHECK(one_way.problem.length(cities{0, 3, 2, 1}) == 36);
}

TEST_CASE("TSPLIB's metrics are read by name") {
  CHECK(distances_in(coordinate_file("1 0 0\n2 4.5 0")) == std::vector{5.0});
  CHECK(distances_in(coordinate_file("1 0 0\n2 10 0", "ATT")) == std::vector{4.0});
  CHECK(distances_in(coordinate_file("1 0 0\n2 0.30 0", "GEO")) == std::vector{56.0});
  CHECK(distances_in(coordinate_file("1 0 0\n2 4.1 0", "CEIL_2D")) == std::vector{5.0});
  // A degree of the equator, and a quarter circle, at a radius of 6,378,388 m.
  CHECK(distances_in(coordinate_file("1 0 10.5\n2 0 11.5", "GEOM")) == std::vector{111324.0});
  CHECK(distances_in(coordinate_file("1 90 3\n2 0 -70", "GEOM")) == std::vector{10019149.0});
}

TEST_CASE("the same three cities are read from every way of writing them") {
  const std::string text = GENERATE(
      "NAME: a\nTYPE: TSP (remark)\nCOMMENT: b\nCOMMENT: c\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: "
      "EUC_2D\n"
      "NODE_COORD_SECTION\n1 0 0\n2 3 0\n3 0 4\nEOF\n",
      "\xEF\xBB\xBF"
      "dimension : 3 \r\nedge_weight_type : euc_2d\r\n\r\nnode_coord_section :\r\n"
      "0003\t0\t-4.0e+00\r\n 1 0 0\r\n2 3 0",
      "0,0\n3,0\n0,4\n", "x;y\r\n0;0\r\n\r\n3,0;0\r\n0;4\r\n", "A 0 0\nB 3 0\nC 0 4",
      "XCOORD,YCOORD,DEMAND\n0,0,1\n3,0,5\n0,4,2", "3\n0 0\n3 0\n0 4", "[(0, 0), (3, 0), (0, 4)]",
      "array([[0, 0],\n [3, 0],\n [0, 4]])", "- 3 4\n3 - 5\n4 5 -",
      "City,A,B,C\nA,9,3,4\nB,3,8,5\nC,4,5,7",
      "Name,X,Y\n\"Paris, TX\",0,0\nZ\xC3\xBCrich,3,0\nC,0,4\n");
  INFO(text);
  CHECK(distances_in(text) == std::vector<double>{3, 4, 5});
}

TEST_CASE("cities keep their file's names or numbers") {
  CHECK(cities_in("\"Paris, TX\",0,0\nB,3,0").label(0) == "Paris, TX");
  CHECK(cities_in("0,0\n3,0").label(1) == "1");
  CHECK(cities_in(coordinate_file("1 0 0\n2 3 0")).label(1) == "2");
}

TEST_CASE("a header with latitude and longitude, in either order, means kilometres on the globe") {
  CHECK(distances_in("name,lat,lon\nA,60,0\nB,60,1")[0] == Approx(55.597));
  CHECK(distances_in("#,lat,lon\n1,60,0\n2,60,1")[0] == Approx(55.597));
  CHECK(distances_in("# lon lat\n0 60\n1 60")[0] == Approx(55.597));
  CHECK(distances_in("stop_name,stop_lat,stop_lon\nA,60,0\nB,60,1")[0] == Approx(55.597));
  CHECK(distances_in("x,y,decimalLatitude,decimalLongitude\n0,0,60,0\n3,4,60,1")[0] ==
        Approx(55.597));
  CHECK(distances_in("Ort;lat;lon\nA;60,000;10,500\nB;60,000;11,500")[0] == Approx(55.597));
  CHECK(distances_in("Longitude;Latitude\n0;60\n1;60")[0] == Approx(55.597));
}

TEST_CASE("a plain square of numbers is a matrix") {
  CHECK(distances_in("0 1 2 3\n1 0 4 5\n\n2 4 0 6\n3 5 6 0\n") ==
        std::vector<double>{1, 2, 3, 4, 5, 6});
  CHECK(distances_in("0;1,5;2;3\n1,5;0;4;5\n2;4;0;6\n3;5;6;0")[0] == 1.5);
}

TEST_CASE("a bad file of cities is refused with its line and cause") {
  const auto [text, message] = GENERATE(values<text_and_message>({
      {coordinate_file("1 0 0\n"), "line 4: the NODE_COORD_SECTION has 1 cities"},
      {coordinate_file("1 0 0\n1 1 1"), "line 5: city '1' occurs twice"},
      {coordinate_file("0 0 0\n1 1 1"), "line 4: city '0' is not from 1 to 2"},
      {coordinate_file("1 0 0\n2 1"), "line 5: the y coordinate is missing"},
      {coordinate_file("1 0 0\n2 1 1 1"), "line 5: expected only"},
      {coordinate_file("1 0 0\n2 1e300 1"), "line 5: a coordinate must be"},
      {coordinate_file("1 0 0\nB 1 1"), "line 5: expected 'KEY : value'"},
      {coordinate_file("1 0 0\n2 1 1", "XRAY1"), "line 2: the EDGE_WEIGHT_TYPE 'XRAY1'"},
      {"TYPE: CVRP\n" + coordinate_file("1 0 0\n2 1 1"), "line 1: the TYPE 'CVRP'"},
      {coordinate_file("1 0 0\n2 1 1\nFIXED_EDGES_SECTION\n1 2"), "line 6: FIXED_EDGES_SECTION"},
      {"DIMENSION: 2\nNODE_COORD_SECTION\n1 0 0\n2 1 1", "there is no EDGE_WEIGHT_TYPE"},
      {matrix_file("UPPER_ROW", "1 2 3\n4 5 6 7"), "line 6: the EDGE_WEIGHT_SECTION has 7"},
      {matrix_file("UPPER_ROW", "1 2 3\n4 -5 6"), "line 6: a distance must be"},
      {"DIMENSION: 99999999\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\n"
       "EDGE_WEIGHT_SECTION\n0",
       "line 5: the EDGE_WEIGHT_SECTION has 1"},
      {"A,0,0\nB,1,1\nC,1,one", "line 3"},
      {"x,y,z\n0,0,0\n1,1,9", "the column 'z' changes the problem"},
      {"# x y z\n0 0 0\n1 1 9", "the column 'z' changes the problem"},
      {"lat,lon\n0,0\n100,0", "line 3: a latitude"},
      {"1,0,0,7\n2,3,0,7\n3,0,4,7\n4,1,1,7", "give --format matrix"},
      {"0;1;2;3\n1;0;4;5\n2;4;0;1,250\n3;5;6;0", "line 3: '1,250' could be a decimal"},
      {"0 1 2\n1 0 3\n2 3 0", "(--format points), or a matrix of distances (--format matrix)"},
      {"from,to,distance\n1,2,3\n1,3,5\n2,3,4\n3,4,1", "line 1: it is unclear whether"},
      {"1,2,3\n1,3,5\n2,3,4\n3,4,1", "may be roads"},
      {"# latitude and longitude in degrees\n0 60\n1 60", "(--format globe)"},
      {"3\n0 0\n3 0", "line 1: the count of cities is 3, but the file has 2"},
      {"0 1 2 3\n1 0 4 5\n2 4 0 -\n3 5 6 0", "line 3: a distance must be"},
      {"0 1 2 3\n1 0 4 5\n2 4 0\n3 5 6 0", "line 3: a matrix has as many"},
      {"0 0 0 0\n1 0 0 0\n2 4 0 0\n3 5 6 0", "half of the matrix is 0"},
      {",A,B,C\nA,0,1,2\nC,2,3,0\nB,1,0,3", "line 3: the rows must have the columns' labels"},
      {"My cities\nUlm,1,2\nBonn,2,3", "line 1"},
  }));
  INFO(text);
  CHECK_THROWS_WITH(cities_in(text), ContainsSubstring(message));
}

TEST_CASE("a tour file reads back, and a faulty one is refused") {
  const std::string text = tour_file(cities_in("0,0\n3,0\n0,4"), cities{0, 2, 1});
  CHECK_THAT(text, ContainsSubstring("Length 12\nTYPE : TOUR\nDIMENSION : 3\n"));
  CHECK_THAT(text, ContainsSubstring("TOUR_SECTION\n1\n3\n2\n-1\nEOF\n"));
  const auto tour_in = [](const std::string& t) { return read_tour(text_file("f", t), 3); };
  CHECK(tour_in(text) == cities{0, 2, 1});
  CHECK(tour_in("TOUR_SECTION\n3 1\n2") == cities{2, 0, 1});
  CHECK_THROWS_WITH(tour_in("TOUR_SECTION\n1 2\n2"), ContainsSubstring("line 3: city '2' occurs"));
  CHECK_THROWS_WITH(tour_in("TOUR_SECTION\n1 2 -1"), ContainsSubstring("2 of the 3 cities"));
  CHECK_THROWS_WITH(tour_in("DIMENSION: 1000000000\nTOUR_SECTION\n1 2 3"),
                    ContainsSubstring("line 1: there are only 3 cities"));
}

TEST_CASE("the same jobs are read from every way of writing them") {
  const std::string text =
      GENERATE("4\n5.5\n8\n", "4 5.5 8", "4, 5.5, 8\n", "3\n4 5.5 8", "3 7\n4\n5.5\n8",
               "101 4\n102 5.5\n103 8", "3\na 4\nb 5.5\nc 8", "[4, 5.5, 8]", "1,4\n2,5.5\n3,8",
               "4\n5,5\n8", "task,days\na,4\nb,5.5\nc,8",
               "task,duration,predecessors\na,4,\nb,5.5,\nc,8,", "duration\r\n4\r\n\r\n5,5\r\n8",
               "\xEF\xBB\xBFJob;Duration\n\"a;b\";4\nCaf\xC3\xA9;5,5\nc;8\n", "a\t4\nb\t5.5\nc\t8",
               "7 \r\n3 \r\n 4 5.5 8 ", "7 3\n4 5.5 8\n", "4;5,5;8", "4,0 5,5 8", "7 3\n4\t5,5\t8");
  INFO(text);
  const job_scheduling problem = jobs_in(text, 2).problem;
  CHECK(problem.durations() == std::vector{4.0, 5.5, 8.0});
  CHECK(problem.machines() == 2);
}

TEST_CASE("the first of two durations on a line is not taken for a name") {
  const std::string text = GENERATE("2.5 3.5", "2.5,3.5", "2,5;3,5", "2,5 3,5");
  INFO(text);
  CHECK(jobs_in(text, 2).problem.durations() == std::vector{2.5, 3.5});
}

TEST_CASE("a file that begins with its counts needs no number of machines") {
  const std::string text = GENERATE("7\n3\n2 5 8", "7\n3\n2\n5\n8\n", "7 3\n2\n5\n8", "7 3 2 5 8",
                                    "3 7\n2 5 8", "3 7\na 2\nb 5\nc 8");
  const job_scheduling problem = jobs_in(text, std::nullopt).problem;
  CHECK(problem.durations() == std::vector<double>{2, 5, 8});
  CHECK(problem.machines() == 7);
}

TEST_CASE("numbers that could be counts or durations are read only as the format says") {
  const text_file file("f", "4\n3\n2\n2\n2\n");
  CHECK_THROWS_WITH(read_jobs(file, 2), ContainsSubstring("(--format table)") &&
                                            ContainsSubstring("(--format count)") &&
                                            ContainsSubstring("(--format counts)"));
  CHECK(read_jobs(file, 2, {.format = "table"}).problem.durations().size() == 5);
  CHECK(read_jobs(file, 2, {.format = "count"}).problem.durations().size() == 4);
  CHECK(read_jobs(file, 2, {.format = "counts"}).problem.durations().size() == 3);
  CHECK(jobs_in("3 3 2 2 2", 2).problem.durations().size() == 5);

  const text_file commas("f", "2,5\n7,25");
  CHECK_THROWS_WITH(read_jobs(commas, 2), ContainsSubstring("--decimal comma"));
  CHECK(read_jobs(commas, 2, {.decimal = ','}).problem.durations() == std::vector{2.5, 7.25});
  CHECK(read_jobs(commas, 2, {.decimal = '.'}).problem.durations() == std::vector{5.0, 25.0});
}

TEST_CASE("a bad or ambiguous file of jobs is refused with its line and cause") {
  CHECK_THROWS_WITH(jobs_in("a,2\nb,-1", 2), ContainsSubstring("line 2: a duration must be"));
  CHECK_THROWS_WITH(jobs_in("a,2\nb,1\nc,soon", 2), ContainsSubstring("line 3"));
  CHECK_THROWS_WITH(jobs_in("2\n4\n1 2 3", 2), ContainsSubstring("line 1: the count of jobs is 4"));
  CHECK_THROWS_WITH(jobs_in("0\n3\n1 2 3", {}), ContainsSubstring("line 1: the count of machines"));
  CHECK_THROWS_WITH(jobs_in("3\n2\n4\n5", 3), ContainsSubstring("(--format counts)"));
  CHECK_THROWS_WITH(jobs_in("3 5\n2 8\n1 5", 2), ContainsSubstring("(--format list)"));
  for (const std::string heading :
       {"predecessors", "Depends On", "Prerequisite(s)", "release_time", "Qty"}) {
    CHECK_THROWS_WITH(
        jobs_in("task,duration," + heading + "\na,1,\nb,2,1", 2),
        ContainsSubstring("line 3: the column '" + heading + "' changes the problem"));
  }
  CHECK_THROWS_WITH(jobs_in("1,5,3\n2,4,1", 2), ContainsSubstring("--format list"));
  CHECK_THROWS_WITH(jobs_in("1,250;2;3;4", 2), ContainsSubstring("thousands separator"));
  CHECK_THROWS_WITH(jobs_in("2\n5\n8", {}), ContainsSubstring("give the number of machines"));
  CHECK_THROWS_WITH(jobs_in("a,2", {}), ContainsSubstring("give the number of machines"));
}

TEST_CASE("the pictures are to scale, and names in them stay text") {
  const std::string map = tour_svg(cities_in("<a>,0,0\nb&c,3,0\nd,0,4"), cities{0, 1, 2});
  CHECK_THAT(map, ContainsSubstring("60,860 660,860 60,60 60,860"));
  CHECK_THAT(map, ContainsSubstring(">&lt;a&gt;<") && ContainsSubstring(">b&amp;c<"));
  CHECK_THAT(map, ContainsSubstring("length 12"));

  const schedule plan{.jobs = {{0}, {1}}, .loads = {8, 2}, .makespan = 8, .lower_bound = 8};
  const std::string chart = gantt_svg(jobs_in("<a>,8\nb,2", 2), plan);
  CHECK_THAT(chart, ContainsSubstring(R"(width="800")") && ContainsSubstring(R"(width="200")"));
  CHECK_THAT(chart, ContainsSubstring(">&lt;a&gt;<") && ContainsSubstring("makespan 8, optimal"));
}
