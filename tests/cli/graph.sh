source "$(dirname "$0")/../support/cli.sh"

printf '%s\n' 'A B 5' 'A C 3' 'A D 6' 'B C 1' 'B E 3' 'C D 3' 'C E 4' 'C F 8' 'D F 3' 'D G 9' \
  'E F 2' 'F G 5' >roads.txt

run 0 graph roads.txt --from A --to G --undirected --algorithm at --json
json '.[0] | .cost == 14 and .path == ["A", "D", "F", "G"] and .expanded == 6'
run 0 graph roads.txt --from G --to A --undirected
prints 'G -> F' 14
run 1 graph roads.txt --from G --to A
run 0 graph roads.txt --from A --from B --to F,G --json
json '.[0].path == ["B", "E", "F"]'
run 0 graph roads.txt --from A --to G --compare
prints bfs astar

# A spreadsheet's export.
printf '\xef\xbb\xbfVon;Nach;Kosten\r\n"Köln; Hbf";São Paulo;1,5\r\n;;\r\n' >Łódź.csv
run 0 graph Łódź.csv --from 'Köln; Hbf' --to 'São Paulo' --json
json '.[0].cost == 1.5'

# Estimates save work, and one that is too high is pointed out.
printf 'node,h\nA,14\nB,10\nC,11\nD,8\nE,7\nF,5\n' >h.csv
run 0 graph roads.txt --from A --to G --undirected --heuristic h.csv --json
json '.[0] | .cost == 14 and .expanded == 3'
echo 'D 80' >high.txt
run 0 graph roads.txt --from A --to G --heuristic high.txt
prints "estimate for 'D' is 80, but the true cost is 8"

run 0 graph roads.txt --from A --to G --undirected --dot out.dot --json
output=$(<out.dot)
prints '0 -- 3 [label="6", color=' '[label="B", style=filled'

# Costs that no int holds are answered all the same.
printf 'A B 2000000000\nB C 2000000000\n' >long.txt
echo 'A C' >pair.txt
run 0 graph long.txt --queries pair.txt --landmarks 2 --json
json '.[0].cost == 4000000000'

printf 'Ulm Bonn\nbonn Kiel\n' >slip.txt
run 1 graph slip.txt --from Ulm --to Kiel
prints "'Bonn' and 'bonn' are different nodes"

# Bad input.
printf 'A B 1\nB C -1\n' >bad.txt
run 2 graph bad.txt --from A --to C
prints 'bad.txt, line 2' negative
run 2 graph roads.txt --from A --to Z
prints "no node 'Z'"
run 2 graph missing.txt --from A --to G
run 2 graph roads.txt --from A
run 2 graph roads.txt --from A --to G --algorithm hill_climbing
prints --heuristic

# A batch on a DIMACS lattice gets landmarks unasked: the same costs for less work.
awk 'BEGIN {
  print "p sp 400 760"
  for (n = 1; n <= 400; ++n) {
    if (n % 20) print "a", n, n + 1, 10 + n * 7 % 9
    if (n <= 380) print "a", n, n + 20, 10 + n * 5 % 11
    print "v", n, (n - 1) % 20, int((n - 1) / 20) >"city.co"
    print n, n * 37 % 400 + 1 >"pairs.txt"
  }
}' >city.gr
batch() { run 0 graph city.gr --undirected --queries pairs.txt --json "$@"; }
batch --algorithm at
costs=$(jq --slurp --compact-output 'map(.cost)' <<<"$output")
work=$(jq --slurp 'map(.expanded) | add' <<<"$output")
batch
json "length == 400 and map(.cost) == $costs and (map(.expanded) | add) * 4 < $work"
batch --threads 2 --open binary_heap
json "map(.cost) == $costs"
batch --coordinates city.co --landmarks 0
json "map(.cost) == $costs and (map(.expanded) | add) < $work"
run 0 graph city.gr --from 1 --to 400 --coordinates city.co --svg map.svg
output=$(<map.svg)
prints '<svg' 'stroke-width="3"'

# A wrong estimate still misleads the search, but nothing unproved is claimed.
printf 'S A 1\nA G 1\nS G 5\n' >lesson.txt
echo 'A 10' >high.txt
run 0 graph lesson.txt --from S --to G --heuristic high.txt
prints 'cost 5 (lower bound 2)'
lacks optimal
echo 'S inf' >dead.txt
run 1 graph lesson.txt --from S --to G --heuristic dead.txt
prints 'cutoff' 'lower bound 2'
lacks 'no goal can be reached'
command="graph lesson.txt --compare --json"
output=$("$program" graph lesson.txt --from S --to G --heuristic high.txt --compare --json 2>/dev/null)
json 'all(.lower_bound <= 2) and any(.cost == 5)'

# Whole costs are exact, or refused.
printf 'A B 9000000000000005\nA C 1\nC B 9000000000000000\nB D 9000000000000000\n' >whole.txt
run 0 graph whole.txt --from A --to B
prints 'cost 9000000000000001 (optimal)'
run 2 graph whole.txt --from A --to D
prints '2^53'
