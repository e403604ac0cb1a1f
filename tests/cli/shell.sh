# What every subcommand shares, tried on jugs and hanoi.
source "$(dirname "$0")/../support/cli.sh"

run 0 --help
prints puzzle jugs hanoi "Exit status"
run 2
run 2 no-such-subcommand

# People see the moves, the cost and the effort; programs get one object.
run 0 jugs 5 4 --target 3
prints "(4,0)  pour 2 into 1" "solved: cost 4 (optimal)" "bfs: 9 expanded"
run 0 jugs 5 4 --target 3 --json
json 'length == 1 and (.[0] | .status == "solved" and .cost == 4 and .expanded == 9 and
  .generated == 30 and .seconds > 0 and .path == [[0,0],[0,4],[4,0],[4,4],[5,3]])'
run 1 jugs 6 4 --target 3 --json
json '.[0] | .status == "no_solution" and .cost == null and .path == []'
run 0 jugs 010 3 --target 10

run 0 hanoi 3 --costs 1/3,2/5,4/8
prints "cost 18"
run 0 hanoi 8 --pegs 4
prints "cost 33"
run 0 hanoi 20 --pegs 21
prints "cost 39"

# Algorithms and structures go by the library's names.
run 0 hanoi 4 --algorithm Uniform-Cost
prints "cost 15" "at:"
run 0 hanoi 4 --open fibonacci-heap --closed avl_tree
prints "cost 15" "astar (fibonacci_heap, avl_tree):"
run 2 hanoi 4 --algorithm best
prints "choose from" idastar
run 2 hanoi 4 --algorithm depth_limited
prints "needs --max-depth"

# A bound is heeded or refused, never ignored.
run 1 jugs 5 4 --target 3 --max-depth 3
prints cutoff
run 1 jugs 5 4 --target 3 --max-cost 3
prints cutoff
run 0 jugs 5 4 --target 3 --max-cost 4
run 2 jugs 5 4 --target 3 --algorithm dfs --max-cost 3
prints "does not apply to dfs"

endless=(hanoi 12 --pegs 4 --algorithm iddfs)
run 3 "${endless[@]}" --max-expansions 100 --json
json '.[0] | .status == "expansion_limit" and .expanded == 100 and (.partial | length > 1)'
run 3 "${endless[@]}" --timeout 0.05
prints time_limit
run 3 hanoi 14 --pegs 4 --algorithm bfs --max-memory 2MB --json
json '.[0] | .status == "memory_limit" and .peak_bytes <= 2000000'

command="${endless[*]}, then Ctrl-C"
output=$(timeout --signal=INT --kill-after=20 1 "$program" "${endless[@]}" || true)
prints cancelled expanded

for bad in "--timeout -1" "--timeout nan" "--max-expansions -1" "--max-expansions 1.5" \
  "--max-memory -1" "--max-memory lots" "--threads 0" "--trace --compare" "--pegs 2" \
  "--costs 1,2" "--costs 1,x,3" "--costs 1,-2,3" "--svg no/such/folder.svg"; do
  run 2 hanoi 3 $bad
done
run 2 jugs 5 0 --target 3
prints "capacity must be positive"
run 2 jugs 5 4
prints --target

run 0 jugs 5 4 --target 3 --algorithm dfs --trace --markdown
prints "| (4,0) | (5,0) (4,4) (0,0) (0,4) | (5,0) (5,4) (4,4) | (0,0) (0,4) (4,0) |"
run 1 hanoi 5 --pegs 4 --algorithm steepest_ascent --trace
prints plateau local_optimum
command="jugs --trace --json"
output=$("$program" jugs 5 4 --target 3 --trace --json 2>/dev/null)
json '.[0].cost == 4'

# A trace is of the very search that is reported: it has a row an expansion.
for algorithm in bfs dfs at astar akt idastar greedy_best_first beam backtracking_climb \
  enforced_hill_climbing; do
  run 0 hanoi 3 --pegs 4 --algorithm $algorithm --trace --markdown
  prints "$algorithm: $(($(grep -c '^| (' <<<"$output") - 1)) expanded"
done

run 0 puzzle 806547231 --goal 012345678 --algorithm idastar --trace --max-expansions 100000 --markdown
prints "idastar: $(($(grep -c '^| [0-9]' <<<"$output") - 1)) expanded"
run 0 hanoi 2 --algorithm bidirectional --trace
prints "cannot be shown" "cost 3"

# The help lists the algorithms that are accepted, and only the flags that they use.
offered() { "$program" "$1" --help | sed -n '/^  --algorithm/,/^  --open/p' | sed '$d; s/.*NAME//' | tr -d ,; }
printf 'A B 1\nB C 1\n' >line.txt
printf 'A 2\nB 1\nC 0\n' >estimates.txt
printf 'S..\n..G\n' >room.txt
printf '0,0\n0,3\n4,0\n' >cities.txt
for instance in "jugs 5 4 --target 3" "hanoi 2" "puzzle 123456708" "grid room.txt" "tsp cities.txt" \
  "puzzle 123456708 --heuristic linear-conflict" "schedule --machines 2 3 2 2" \
  "graph line.txt --from A --to C --heuristic estimates.txt"; do
  names=$(offered ${instance%% *})
  [[ $names == *idastar*parallel_astar* ]] || fail "the help of $instance lists: $names"
  for name in $names; do
    depth=$([[ $name != depth_limited ]] || echo --max-depth 9)
    command="$instance --algorithm $name"
    output=$("$program" $instance --algorithm $name $depth --json 2>/dev/null) || true
    json '.[0].status == "solved" or .[0].status == "local_optimum"'
  done
done
run 0 jugs --help
lacks --weight --beam-width greedy_best_first sorted_list
run 0 puzzle --help
prints --weight sorted_list

run 0 hanoi 3 --compare --json
json 'map(select(.algorithm | startswith("astar"))) | length == 5 and all(.cost == 7)
  and (map(.expanded) | unique | length == 1)'
run 0 hanoi 3 --compare
prints "astar (binary_heap, hash_set)" iddfs expanded
lacks depth_limited

run 0 hanoi 2 --svg steps.svg
output=$(<steps.svg)
prints "<svg" "disc 2 from 1 to 3" "(3,3)"

# What follows needs the signals and limits of Linux itself, which an emulator does not pass on.
[[ $(head -c 2 "$program") != '#!' ]] || exit 0

# Output is streamed: holding either of these would take several times the memory allowed.
command="hanoi 17, in little memory"
[[ $(ulimit -v 120000 && "$program" hanoi 17 --json | tr -cd '[' | wc -c) == 131074 ]] || fail "JSON"
[[ $(ulimit -v 120000 && "$program" hanoi 17 | wc -l) == 131077 ]] || fail "text"
run 0 hanoi 14 --json --svg steps.svg
grep -q 'and 6384 more' steps.svg || fail "the picture does not say what it leaves out"

# A file that never ends is read only until --timeout or Ctrl-C.
mkfifo endless
exec 3<>endless
for subcommand in "tsp" "graph --from A --to B" "grid --from 0,0 --to 1,1" "puzzle --file" "schedule --file"; do
  run 3 $subcommand endless --timeout 0.01 --json
  json '.[0] | .status == "time_limit" and .algorithm == "reading"'
done
command="tsp endless, then Ctrl-C"
output=$(timeout --signal=INT --kill-after=20 0.5 "$program" tsp endless || true)
prints cancelled reading
