# The heuristics of puzzle and hanoi, and the cache of tables.
source "$(dirname "$0")/../support/cli.sh"

tables() { find "$XDG_CACHE_HOME" -type f 2>/dev/null | sort; }
holds() { "$@" || fail "not true: $*"; }

# An easy board, an unsolvable one and a low tower need no files.
run 0 puzzle "5 1 7 3 9 2 11 4 13 6 15 8 0 10 14 12"
prints "cost 15 (optimal)"
run 1 puzzle $(seq 13) 15 14 0 --heuristic 7-8
run 0 hanoi 10 --pegs 4
prints "cost 49 (optimal)"
holds test -z "$(tables)"

for heuristic in linear-conflict Linear_Conflict patterns 4-4; do
  for algorithm in astar idastar; do
    run 0 puzzle 806547231 --goal blank-first --heuristic $heuristic --algorithm $algorithm --json
    json '.[0] | .cost == 31 and .lower_bound == 31'
  done
done
run 0 puzzle 806547231 --goal blank-first --heuristic 8 --json
json '.[0].expanded == 31'
run 0 puzzle 806547231 --goal blank-first --heuristic 8 --trace
prints "h=31"
run 2 puzzle 806547231 --heuristic 7-8
prints "8 tiles"
run 2 puzzle 806547231 --heuristic 4--4

# A long, narrow board is beyond linear conflict. Its tables are built once.
narrow=(puzzle 0 5 3 2 1 9 4 8 7 6 --width 5)
run 0 "${narrow[@]}"
prints "cost 55 (optimal)"
holds test "$(tables | wc -l)" = 2
[[ $(head -c 2 "$program") == '#!' ]] || holds test "$(stat -c %a "$XDG_CACHE_HOME/lodestar")" = 700
before=$(ls -i $(tables))
run 0 "${narrow[@]}"
holds test "$(ls -i $(tables))" = "$before"

# A cut or damaged table is reported and rebuilt.
sums=$(cksum $(tables))
truncate --size -8 "$(tables | head -1)"
printf 'spoilt' | dd of="$(tables | tail -1)" bs=1 seek=300 conv=notrunc status=none
run 0 "${narrow[@]}"
prints "cost 55 (optimal)" "bytes, not" "checksum differs" "building it again"
holds test "$(cksum $(tables))" = "$sums"

# A cache that cannot be written costs only time.
touch file
XDG_CACHE_HOME=$PWD/file run 0 "${narrow[@]}"
prints "cost 55 (optimal)" "will not be kept"

# Threads share the tables, and each goal gets its own.
printf '0 5 3 2 1 9 4 8 7 6\n0 5 3 2 1 9 4 8 7 6\n1 2 3 4 5 6 7 8 9 0 -> 0 5 3 2 1 9 4 8 7 6\n' >boards.txt
run 0 puzzle --file boards.txt --width 5 --threads 2 --json
json 'map(.cost) == [55, 55, 55]'

# Limits hold across the change of heuristic, and while tables are built.
run 3 "${narrow[@]}" --max-expansions 200010 --json
json '.[0] | .status == "expansion_limit" and .expanded == 200010'
run 3 puzzle $(seq 14) 0 15 --heuristic 7-7-1 --timeout 0.05 --json
json '.[0].status == "time_limit"'
run 3 hanoi 16 --pegs 4 --timeout 0.05 --json
json '.[0].status == "time_limit"'

run 0 hanoi 12 --pegs 4 --json
json '.[0] | .cost == 81 and .lower_bound == 81 and .expanded < 1000000'
holds grep -q hanoi <(tables)
run 0 hanoi 3 --costs 1/3,2/5,4/8 --heuristic patterns
prints "cost 18"

if [[ -n ${LODESTAR_DATA:-} ]]; then
  run 0 puzzle --file "$LODESTAR_DATA/tiles/korf100.txt" --goal blank-first --json
  json 'length == 100 and (map(.cost) | add) == 5305'
fi
