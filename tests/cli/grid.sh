source "$(dirname "$0")/../support/cli.sh"

printf 'type octile\nheight 3\nwidth 6\nmap\n..@.@.\n..@.@.\n....@.\n' >rooms.map
printf '.9.\n...\n' >hill.map

# Jumps by default, with every cell of the path; other algorithms go cell by cell.
run 0 grid rooms.map --from 0,0 --to 3,0 --json
json '.[0] | .algorithm == "jps" and (.cost - 6.41421356 | fabs) < 1e-6 and (.path | length) == 7'
run 0 grid rooms.map --from 0,0 --to 3,0 --algorithm astar --json
json '.[0] | .algorithm == "astar" and (.cost - 6.41421356 | fabs) < 1e-6 and .path[-1] == [3,0]'
run 0 grid rooms.map --from 0,0 --to 3,0 --moves 4 --svg route.svg
prints 'cost 7 (optimal)' '#G#.'
grep -q '<polyline' route.svg || fail "no path in the picture"
run 0 grid rooms.map --from 0,0 --to 3,0 --to '(0, 2)' --json
json '.[0].cost == 2'
run 0 grid rooms.map --from 0,0 --to 3,0 --algorithm bidirectional
lacks 'cannot be shown'

# Terrain.
run 0 grid hill.map --from 0,0 --to 2,0 --moves 4 --json
json '.[0] | .algorithm == "astar" and .cost == 4'
run 0 grid hill.map --from 0,0 --to 2,0 --cost 9=0.5 --json
json '.[0].cost == 1.5'
run 2 grid hill.map --from 0,0 --to 2,0 --algorithm jps
prints 'all cost the same'

# A goal that is walled off.
run 1 grid rooms.map --from 0,0 --to 5,1 --json
json '.[0] | .status == "no_solution" and .expanded == 0'
run 0 grid rooms.map --from 0,0 --to 5,1 --nearest --json
json '.[0] | .path[-1] == [3,1] and .stopped_short and .goal == [5,1]'
run 0 grid rooms.map --from 0,0 --to 5,1 --nearest --svg short.svg
prints 'stopped short: (5,1) cannot be reached' 'N#G'
grep -q 'stopped short of (5,1)' short.svg || fail "the picture does not say so"
run 0 grid rooms.map --from 0,0 --to 3,1 --nearest --json
json '.[0].stopped_short == false'

# Half a million walls make more path data than one XML attribute may hold.
awk 'BEGIN { for (x = 0; x < 700; ++x) row = row ".#"; for (y = 0; y < 900; ++y) print row }' >bars.map
run 0 grid bars.map --from 0,0 --to 0,5 --svg bars.svg
xmllint --noout bars.svg || fail "libxml2 cannot read the picture"
# A batch.
{ echo 'version 1'; for _ in {1..12}; do echo '0 rooms.map 6 3 0 2 3 0 5'; done; } >rooms.scen
run 0 grid rooms.map --scen rooms.scen
prints 'preprocessing: ' '(0,2) to (3,0): solved: cost 5 '
run 0 grid rooms.map --scen rooms.scen --no-preprocess --json
json 'length == 12 and all(.cost == 5)'

# Bad input.
run 2 grid rooms.map --from 2,0 --to 3,0
prints 'the start (2,0) is on a wall'
run 2 grid rooms.map --from 0,0 --to 6,0
prints 'the goal (6,0) is off the map'
run 2 grid rooms.map --from 0,0 --to 1.5,2
prints '--to takes a column and a row'
run 2 grid rooms.map --from 0,0
prints 'give either'
run 2 grid hill.map --scen rooms.scen
prints 'rooms.scen, line 2'
