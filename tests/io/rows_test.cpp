#include "support/catch.hpp"

#include <lodestar/io/escape.hpp>
#include <lodestar/io/rows.hpp>

#include <set>
#include <string>
#include <vector>

using namespace lodestar;
using namespace std::string_literals;

namespace {

constexpr auto number = column_kind::number;

/// The rows as "a|b|5/", or the message that refused them.
std::string read(const std::vector<column>& columns, const std::string& text, bool check_names,
                 const read_options& options = {}) {
  std::string rows;
  std::set<std::string, std::less<>> names;
  const auto take = [&](const row& r) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const bool is_text = columns[i].kind == column_kind::text;
      if (is_text && r.has(i)) names.emplace(r.text(i));
      if (r.has(i)) rows += (is_text ? std::string(r.text(i)) : format_number(r.number(i))) + "|";
    }
    rows.back() = '/';
  };
  const name_test is_known = [&](std::string_view name) { return names.contains(name); };
  try {
    read_rows(text_file("f", text), columns, take, check_names ? is_known : nullptr, options);
  } catch (const file_error& error) {
    return error.what();
  }
  return rows;
}

std::string edges_in(const std::string& text, const read_options& options = {}) {
  return read({{"from source u"}, {"to target v"}, {"cost length time", number, true}}, text, true,
              options);
}
std::string cities(const std::string& text) {
  return read({{"name", column_kind::text, true}, {"x", number}, {"y", number}}, text, false);
}
std::string jobs(const std::string& text) {
  return read({{"name", column_kind::text, true}, {"duration", number}}, text, false);
}

}  // namespace

TEST_CASE("rows as people save them read like the clean file") {
  for (const char* text : {
           "A B 2.5\nB C 3\n",
           "A,B,2.5\r\nB,C,3",
           "A,B\xC2\xA0,2.5\nB,C,\xC2\xA0 3\n",
           "# to,from,cost\nB,A,2.5\nC,B,3\n",
           "# from here to there\nA B 2.5\nB C 3\n",
           "# from to\nA B 2.5\nB C 3\n",
           "A,B,2.5\rB,C,3\r",
           "\xEF\xBB\xBF\"A\",\"B\",\"2,5\"\n\"B\",\"C\",\"3\"\n",
           "A,B,2.5\r\n\357\273\277B,C,3\r\n",
           "A;B;2,5\nB;C;3\n;;\n",
           "A B 2,5\nB C 3,0\n",
           "A\tB\t2.5\n  \n\nB\tC\t3e0\n",
           "A\t\tB\t2.5\nB   C 3  # the bridge\n",
           "A , B , 2.5,\nB, \"C\" , 3,\n",
           "# roads\n#2 of them, so far\nA,B,2.5\n# A,C,1\nB,C,3\n",
           "sep=;\nFrom;To;Cost (km)\nA;B;2.5\nB;C;3\n",
           "Von;Nach;Kosten\nA;B;2.5\nB;C;3\n",
           "#,from,to,cost\n1,A,B,2.5\n2,B,C,3\n",
           "#,roads\nA,B,2.5\nB,C,3\n",
           "from,sink,Length_km\nA,B,2.5\nB,C,3\n",
           "% sym weighted\n% 2 3 3\nA B 2.5\nB C 3\n",
           "cost,note,target,source\n2.5,,B,A\n3,new,C,B\n",
           "from,to,cost_center,to_type,length\nA,B,9,x,2.5\nB,C,9,x,3\n",
           "from_city,to_city,km\nA,B,2.5\nB,C,3\n",
           "from,to,cost,note\nA,B,2.5,\"two\r\nlines\"\nB,C,3,\n",
           "Roads from here to there\nA B 2.5\nB C 3\n",
           "roads = [('A', 'B', 2.5),\n  ('B', 'C', 3)]\n",
           "Roads from here to there\n\nExported,2024\nfrom,to,cost\nA,B,2.5\nB,C,3\n",
           "Road map\nA,B,2.5\nB,C,3\n",
           "```csv\nA,B,2.5\nB,C,3\n```\n",
       }) {
    CAPTURE(text);
    CHECK(edges_in(text) == "A|B|2.5/B|C|3/");
  }
  CHECK(edges_in("\xFF\xFE\xE9\0\t\0B\0\r\0\n\0"s) == "\xC3\xA9|B/");
  CHECK(edges_in("\xFE\xFF\0\xE9\0\t\0B"s) == "\xC3\xA9|B/");
}

TEST_CASE("names keep their blanks, accents, quotes and separators") {
  CHECK(edges_in("New York,São Paulo,1") == "New York|São Paulo|1/");
  CHECK(edges_in("Route 1,Route 2") == "Route 1|Route 2/");
  CHECK(edges_in(R"("Paris, TX" "The ""Hub""" 1)") == R"(Paris, TX|The "Hub"|1/)");
  CHECK(edges_in("\"A \",\"B\nC\",\" 1\"") == "A |B\nC|1/");
  CHECK(edges_in("Paris; TX,B,1\nB,C,2") == "Paris; TX|B|1/B|C|2/");
  CHECK(edges_in("L'Aquila\t5\" pipe\t1") == "L'Aquila|5\" pipe|1/");
}

TEST_CASE("the optional column is in every row or in none") {
  CHECK(edges_in("from to\nA B\nB C") == "A|B/B|C/");
  CHECK(cities("1,2\n3,4") == "1|2/3|4/");
  CHECK(cities("Ort;Ost;Nord\nUlm;1,5;2") == "Ulm|1.5|2/");
  CHECK(cities("1,5 2,5\n3,5 4,5") == "1.5|2.5/3.5|4.5/");
  CHECK(jobs("My jobs\n\n2\n3.5") == "2/3.5/");
  CHECK(jobs("duration\n2,5\n3,5") == "2.5/3.5/");
  CHECK(jobs("1,5\n2,7\n3,2") == "1|5/2|7/3|2/");
  CHECK(jobs("wash up,5\ndry,7") == "wash up|5/dry|7/");
}

TEST_CASE("a column that numbers the rows is not taken for the cost") {
  const std::string heading = GENERATE("", "#", "id", "Edge_ID", "Index", "Unnamed: 0", "No.");
  CAPTURE(heading);
  CHECK(edges_in(heading + ",from,to\n1,7,8\n2,8,9") == "7|8/8|9/");
  CHECK(edges_in("from;" + heading + ";to\nA;1;B\nB;2;C") == "A|B/B|C/");
}

TEST_CASE("a bad or ambiguous row is refused with its line and cause") {
  const auto refuses = [](const std::string& message, int line, const char* cause) {
    CHECK_THAT(message, ContainsSubstring("f, line " + std::to_string(line) + ": "));
    CHECK_THAT(message, ContainsSubstring(cause));
  };
  refuses(edges_in("A,B,five\nB,C,3"), 1, "'five' is not a number");
  refuses(edges_in("X Y 1 toll road\nA B 2"), 1, "5 fields");
  refuses(edges_in("A C one toll road\nA B 2\nB C 2"), 1, "5 fields");
  refuses(edges_in("A,B,1\n#hub,C,1"), 2, "comment or a name");
  refuses(edges_in("A,#hub\n#hub,C"), 2, "header or data");
  refuses(edges_in("to_city,from_city,km\nA,B,1"), 1, "--columns");
  refuses(edges_in("To my friend\nA B 1"), 1, "start a title with '# '");
  refuses(edges_in("id,a,b\n1,7,8\n2,8,9"), 1, "--columns");
  refuses(edges_in("from,to,time,cost\nA,B,9,2"), 1, "'time' and 'cost' could both be 'cost'");
  refuses(edges_in("from,to,year\nA,B,9"), 1, "--columns cost=HEADING or cost=none");
  refuses(edges_in("from,to,cost,note\nA,B,1,\"x\ny\"\nB,C,z"), 4, "'z' is not a number");
  refuses(edges_in("A;B;1.250\nB;C;980"), 1, "--decimal point or --decimal comma");
  refuses(edges_in("A;B;1.250,5"), 1, "--decimal point or --decimal comma");
  refuses(cities("Ulm,NA,NA\nBonn,2,3"), 1, "'NA' is not a number");
  refuses(edges_in("X,Y,5x\nB,C,3"), 1, "'5x' is not a number");
  refuses(edges_in("A B\nB C 3\nC D 4"), 1, "header or data");
  refuses(edges_in("B C 3\nA B"), 2, "2 fields, but the rows above have from, to, cost");
  refuses(edges_in("A B 5\nB,C,3\nC,D,4"), 1, "1 field");
  refuses(edges_in("u v\nv w"), 1, "header or data");
  refuses(edges_in("A,B,1\r\n\r\nB,C,2,5"), 3, "4 fields");
  refuses(edges_in("A,B,2,5\nB,C,3,5"), 1, "4 fields");
  refuses(edges_in("A,B,1\nB,C,nan"), 2, "not a number");
  refuses(edges_in("A,B,1\nB,C,1e999"), 2, "not a number");
  refuses(edges_in("A,B,1\n,C,1"), 2, "'from' field is missing");
  refuses(edges_in("A,B,1\n\"B,C,1"), 2, "quote");
  refuses(edges_in("A,B,1\nK\xF6ln,C,1"), 2, "UTF-8");
  refuses(edges_in("A,B,1\nB\0,C,1"s), 2, "control character");
  refuses(edges_in("A;B;1\nB;C;1,250"), 2, "thousands");
  refuses(edges_in("A;B;1.250\nB;C;2,5"), 1, "thousands");
  refuses(edges_in("from,to,length,time\nA,B,1,2"), 1, "could both be");
  refuses(cities("Ulm,1,x\nBonn,2,3"), 1, "'x' is not a number");
  refuses(jobs("wash,five\ndry,3"), 1, "'five' is not a number");
  refuses(jobs("l\n3\n4"), 1, "not a number");
  refuses(jobs("a,2\n#2,3"), 2, "comment or a name");
  refuses(jobs("a,2\n#N/A,3"), 2, "comment or a name");
  refuses(jobs("a,2\n#DIV/0!,3"), 2, "comment or a name");
  refuses(jobs("a,2\nb,3\nTotal,5"), 3, "total");
  refuses(jobs("a,2\nb,3\nGrand Total,5"), 3, "total");
  refuses(jobs(",0\n0,30\n1,30"), 1, "'name' field is missing");
  refuses(jobs("Activity,Days\na,3"), 1, "--columns name=HEADING,duration=HEADING");
  CHECK(edges_in("") == "f: there are no rows of data");
  CHECK(edges_in("from,to,cost\n") == "f: there are no rows of data");
}

TEST_CASE("options choose the columns and the decimal mark") {
  const std::string text = "a;b;Time (min);time (h)\nA;B;1.250;2\n";
  read_options options{.columns = {{"from", "B"}, {"to", "a"}, {"cost", "Time (min)"}},
                       .decimal = ','};
  CHECK(edges_in(text, options) == "B|A|1250/");
  options.decimal = '.';
  CHECK(edges_in(text, options) == "B|A|1.25/");
  options.columns["cost"] = "none";
  CHECK(edges_in(text, options) == "B|A/");
  CHECK(edges_in("A;B;1,250,000.5", {.decimal = '.'}) == "A|B|1250000.5/");
  CHECK_THAT(edges_in("A;B;1.25", {.decimal = ','}), ContainsSubstring("not a plain number"));
  CHECK_THAT(edges_in("from,to\nA,B", {.columns = {{"cost", "km"}}}),
             ContainsSubstring("no column 'km'"));
  CHECK_THAT(edges_in("A,B,1", {.columns = {{"cost", "km"}}}), ContainsSubstring("no header has"));
  CHECK_THAT(edges_in("A,B,1", {.columns = {{"price", "km"}}}),
             ContainsSubstring("none of from, to, cost"));
  CHECK_THAT(edges_in("A,B,1", {.format = "csv"}), ContainsSubstring("choose from: table"));
}

TEST_CASE("a number is the whole text, finite and in range") {
  CHECK(parse_number<double>("-1.25e2") == -125.0);
  CHECK(parse_number<double>("0.3") == 0.3);
  CHECK(parse_number<double>("+95.00000000000000000000") == 95.0);
  CHECK(parse_number<double>("9007199254740993.0000000001") == 9007199254740994.0);
  CHECK(parse_number<int>("0042") == 42);
  for (const char* text :
       {"", "1 ", "1x", "inf", "nan", "1e400", "1e99999999999", ".", "+-1", "0x10"}) {
    CHECK_FALSE(parse_number<double>(text));
  }
  CHECK_FALSE(parse_number<int>("3000000000"));
  CHECK_FALSE(parse_number<unsigned>("-1"));
}

TEST_CASE("a file that cannot be read is named") {
  CHECK_THROWS_WITH(text_file("no/such.csv"), ContainsSubstring("no/such.csv: cannot open"));
  CHECK_THROWS_WITH(text_file(u8"\u0141\u00F3d\u017A"), ContainsSubstring("\xC5\x81\xC3\xB3"
                                                                          "d\xC5\xBA: cannot"));
  CHECK_THROWS_WITH(text_file("."), ContainsSubstring("folder"));
}

TEST_CASE("escaped text stays text") {
  CHECK(escape_xml("<a b=\"é\">&'\x01") == "&lt;a b=&quot;é&quot;&gt;&amp;&apos; ");
  CHECK(escape_xml("\xFFz") == "\xEF\xBF\xBDz");
  CHECK(escape_dot("\"\\N&lt;\n") == R"(\"\\N&amp;lt; )");
}
