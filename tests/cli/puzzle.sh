source "$(dirname "$0")/../support/cli.sh"

run 0 puzzle 283164705 --goal 123804765
prints "2 8 3   2 8 3   2 . 3" "up up left down right" "solved: cost 5 (optimal)"
for board in 806547231 "8 0 6 5 4 7 2 3 1" "[806][547][231]" "[[8,0,6],[5,4,7],[2,3,1]]"; do
  run 0 puzzle "$board" --goal blank-first --json
  json '.[0] | .cost == 31 and (.path | length == 32 and last == [0,1,2,3,4,5,6,7,8])'
done
run 0 puzzle 1 2 3 0 4 5 --width 3
prints "cost 2"
run 0 puzzle $(seq 22) 0 23 24
prints "cost 2"
run 1 puzzle $(seq 13) 15 14 0
prints no_solution

run 2 puzzle
run 2 puzzle 123456788
prints "8 twice"
run 2 puzzle 123450
prints width
run 2 puzzle 123456780 --heuristic psychic

# Every pair of structures does the same work, and a weaker heuristic does more.
board=(231708654 --goal 123804765 --algorithm astar)
run 0 puzzle "${board[@]}" --heuristic manhattan --compare --timeout 60 --json
json 'length == 30 and all(.cost == 14) and
  (map(select(.algorithm | contains("no_closed") | not).expanded) | unique | length == 1)'
run 0 puzzle "${board[@]}" --heuristic misplaced --json
json '.[0] | .cost == 14 and .expanded > 150'
run 0 puzzle 231708654 --goal 123804765 --algorithm bfs --closed avl_tree
prints "cost 14" "bfs (avl_tree):"

# reads TEXT: a file that holds TEXT is the boards that take 5 and 6 moves.
reads() {
  printf "$1" >boards.txt
  run 0 puzzle --file boards.txt --goal 123804765 --json
  json 'map(.cost) == [5, 6]'
}
reads '283164705\n134805726'
reads '\xEF\xBB\xBFMy boards\r\n\r\n2 8 3 1 6 4 7 0 5  # easy\r\n1,3,4,8,0,5,7,2,6\r\n'
reads '7 2 8 3 1 6 4 7 0 5 5\n12 1 3 4 8 0 5 7 2 6 6\n'
json 'map(.instance) == ["7", "12"]'
reads 'id;board;moves\n1;"283164705";5;\n;;;\n2;"1 3 4 8 0 5 7 2 6";6;\n'
reads 'first one: 283164705\nsecond\t134805726\n'
json 'map(.instance) == ["first one", "second"]'
reads 'Exported 2026-03-01 10:22\nname,board\nÉté à Łódź,283164705\nboard two,134805726\n'
json '.[0].instance == "Été à Łódź"'
reads '2 8 3\n1 6 4\n7 _ 5\n\n134\n805\n726\n'
reads '2,8,3\n1,6,4\n7,0,5\n1,3,4\n8,0,5\n7,2,6\n'
reads '283164705\n123804765 -> 134805726\n'

reads '3\n2 8 3\n1 6 4\n7 0 5\n3x3\n1 3 4 8 0 5 7 2 6\n'
reads '[283][164][705]\n[123][804][765] => [134][805][726]\n'
reads '2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5\n=>\n1 3 4\n8 0 5\n7 2 6\n'

run 0 puzzle "1 2 3 4 12 13 14 5 11 15 0 6 10 9 8 7" --goal spiral --json
json '.[0] | .cost == 1 and .path[-1] == [1,2,3,4,12,13,14,5,11,0,15,6,10,9,8,7]'
run 0 puzzle "[123][504]" --goal spiral --json
json '.[0].path[-1] == [1,2,3,0,5,4]'

# refuses TEXT MESSAGE...
refuses() {
  printf "$1" >boards.txt
  run 2 puzzle --file boards.txt
  prints "${@:2}"
  lacks solved
}
refuses '123456708\n\n123456788\n' "line 3" "8 twice"
refuses '12345678O\n123456708\n' "line 1"
refuses '1 2 3 4 5 6 7 0 8\n1 1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 0 8\n' "line 2"
refuses '8 1 2 3 4 5 6 7 0 8\n' "--format ids" "--format lengths"
refuses '1 2 3\n4 5 6\n7 0\n' "line 1" "rows differ"
refuses 'name,board\neasy,n/a\nhard,123456708\n' "line 2"
refuses '1 2 3 4 five 6 7 0 8\n123456708\n' "line 1"
refuses 'hard: 80654723\n123456708\n' "line 1"
refuses '4\n1 2 3\n4 5 6\n7 0 8\n' "line 2"
refuses '# nothing\n' "no board"
run 2 puzzle --file missing.txt
prints missing.txt

# A batch goes on past a board with no solution, and says when the file expects another length.
printf '1 123456870 0\n2 123456708 1\n' >boards.txt
run 1 puzzle --file boards.txt
prints "1: no_solution" "2: solved: cost 1" "another --goal"

if [[ -n ${LODESTAR_DATA:-} ]]; then
  grep -E '^(12|42|55|79) ' "$LODESTAR_DATA/tiles/korf100.txt" >korf.txt
  run 0 puzzle --file korf.txt --goal blank-first --heuristic manhattan --json
  json 'map(.cost) == [45, 42, 41, 42]'
fi
