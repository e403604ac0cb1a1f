#pragma once

// The one table of headings.

#include <cstdint>
#include <string_view>

namespace lodestar {

enum class column_kind : std::uint8_t {
  text,
  number,
  number_or_infinity,
  degrees,
  extra,        ///< text that only a header can announce, and that may be empty
  unsupported,  ///< would change the meaning, so the file is refused unless it is empty
};

/// A column that a reader expects.
struct column {
  /// What a header may call it, in lower case; messages use the first. A `*` at either end stands
  /// for any text, and such names count only if no heading has one of the others.
  std::string_view names;
  column_kind kind = column_kind::text;
  /// A file has an optional column in every row or in none. At most one column is optional.
  bool optional = false;

  [[nodiscard]] constexpr std::string_view name() const { return names.substr(0, names.find(' ')); }
  /// Whether it has a place in a file without a header.
  [[nodiscard]] constexpr bool is_regular() const { return kind < column_kind::extra; }
  [[nodiscard]] constexpr bool is_required() const { return is_regular() && !optional; }
};

namespace detail::columns {

using enum column_kind;

// clang-format off
inline constexpr column
    from{"from source src start origin tail node1 u from_id* from_node* from_name* source_id* "
         "source_name*"},
    to{"to target dst dest destination goal end head node2 v to_id* to_node* to_name* "
       "target_id* target_name*"},
    cost{"cost weight distance dist length time km miles w toll* price* fare* minutes* hours* "
         "seconds* duration* value* travel_time* *_cost *_weight *_distance *_length", number, true},
    reverse_cost{"reverse_cost reversecost rcost rev_cost back_cost return_cost reverse_weight* "
                 "reverse_dist* reverse_length* reverse_time* *_reverse *_rev *_back", extra},
    oneway{"oneway directed isdirected *oneway* *one_way* *_directed", extra},
    twoway{"twoway undirected *twoway* *two_way* *bidirectional* *both_ways*", extra},
    type{"type edge_type edgetype", extra},
    direction{"direction dir", unsupported},
    closed{"closed blocked *closed *blocked", unsupported},

    start{"start from source src origin tail node1 u"},
    goal{"goal to target dst dest destination end head node2 v"},
    node{"node name state vertex city *id"},
    estimate{"estimate h heuristic value distance cost", number_or_infinity},

    city{"name city town place label *_name *id", text, true},
    x{"x x_coord* xcoord* easting*", number},
    y{"y y_coord* ycoord* northing*", number},
    z{"z z_coord* zcoord*", unsupported},
    latitude{"latitude lat *latitud* *lat lat* *_lat_* breite*", degrees},
    longitude{"longitude lon long lng *longitud* *lon *lng *long lon* lng* *_lon_* "
              "laenge* l\xC3\xA4nge*", degrees},
    road_end{"to target dest destination", unsupported},

    job{"name job task *_name *id", text, true},
    duration{"duration time length hours minutes seconds processing durations processing_time",
             number},
    predecessors{"predecessors after before pred preds deps needs requires blocked_by *predecess* "
                 "*preced* *depend* *prereq* *successor* parent*", unsupported},
    release{"release arrival ready release* arrival* earliest*", unsupported},
    machine{"machine machines machine_*", unsupported},
    quantity{"quantity qty count", unsupported},

    row_number{"# id index idx key row edge no nr fid objectid edgeid *_id unnamed*"};
// clang-format on

inline constexpr std::string_view units =
    "m km mi miles s sec seconds min minutes h hours days usd eur deg";

}  // namespace detail::columns
}  // namespace lodestar
