source "$(dirname "$0")/../support/cli.sh"

# Files as people have them. Each is also saved in other ways, which must give the same cost or, for
# some, a refusal: never another cost.

# resave NAME TEXT WAY: writes the file.
resave() {
  local text
  printf -v text '%b' "$2"
  case $3 in
    crlf) text=$'\xEF\xBB\xBF'${text//$'\n'/$'\r\n'} ;;
    cr) text=${text//$'\n'/$'\r'} ;;
    gaps) text=$'\n'${text//$'\n'/$'\n\n'} ;;
    title) text=$'Notes for the meeting\n\n'$text ;;
    capitals) text=$(sed '1y/abcdefghijklmnopqrstuvwxyz/ABCDEFGHIJKLMNOPQRSTUVWXYZ/' <<<"$text") ;;
    semicolons) [[ $text == *';'* ]] || text=${text//,/;} ;;
    tabs) [[ $text == *';'* ]] || text=${text//,/$'\t'} ;;
    commas) [[ $text == *[,\;]* ]] || text=${text// /,} ;;
  esac
  printf '%s' "$text" >"$1"
}

# costs COST NAME TEXT ARGUMENT...: the last answer has this cost.
costs() {
  local cost=$1 name=$2 text=$3 way
  shift 3
  for way in plain crlf cr gaps title capitals semicolons tabs commas; do
    resave "$name" "$text" $way
    if [[ $way != plain && $way != cr* ]] && ! "$program" "$@" >/dev/null 2>&1; then
      run 2 "$@"
    else
      run 0 "$@" --json
      json ".[-1].cost - $cost | fabs < 0.005"
      [[ $errors == "read $name as "* || $errors == *$'\n'"read $name as "* ]] || fail "no line on the reading"
    fi
  done
  resave "$name" "$text" plain
}

# asks CURE NAME TEXT ARGUMENT...: the file is refused however it is saved, and the message has CURE.
asks() {
  local cure=$1 name=$2 text=$3 way
  shift 3
  for way in crlf cr gaps title capitals semicolons tabs commas plain; do
    resave "$name" "$text" $way
    run 2 "$@"
  done
  prints "$cure"
}

costs 2 cost-center.csv 'from,to,cost_center,distance\nA,B,700,1\nB,C,700,1\nA,C,100,9\n' \
  graph cost-center.csv --from A --to C
costs 2 to-type.csv 'from,to_type,to,cost\nA,city,B,1\nB,city,C,1\nC,city,A,1\n' \
  graph to-type.csv --from A --to C
asks "--columns" two-from-columns.csv 'from_floor,from_room,to_floor,to_room,cost\n1,1,1,2,5\n1,2,2,3,5\n1,1,3,4,1\n' \
  graph two-from-columns.csv --from 1 --to 3
costs 10 two-from-columns.csv 'from_floor,from_room,to_floor,to_room,cost\n1,1,1,2,5\n1,2,2,3,5\n1,1,3,4,1\n' \
  graph two-from-columns.csv --from 1 --to 3 --columns from=from_room,to=to_room
costs 200 flights.csv 'ORIGIN_AIRPORT_ID,ORIGIN,DEST_AIRPORT_ID,DEST,DISTANCE\n11,AAA,12,BBB,100\n12,BBB,13,CCC,100\n' \
  graph flights.csv --from AAA --to CCC
costs 20 osmnx-time.csv 'u,v,key,length,speed_kph,travel_time\n1,2,0,100,36,10\n2,3,0,100,36,10\n1,3,0,150,9,60\n' \
  graph osmnx-time.csv --from 1 --to 3 --columns cost=travel_time
asks "line 1: the row has 5 fields" first-row-note.txt 'A C 1 toll road\nA B 2\nB C 2\n' \
  graph first-row-note.txt --from A --to C
asks "quote the name" hash-name.csv 'from,to,cost\nA,#hub,1\n#hub,C,1\nA,C,9\n' \
  graph hash-name.csv --from A --to C
asks "--decimal point or --decimal comma" excel-de-thousands.csv 'from;to;distance\nA;B;1.250\nB;C;1.100\nA;C;980\n' \
  graph excel-de-thousands.csv --from A --to C
run 0 graph excel-de-thousands.csv --from A --to C --decimal comma
prints 'cost 980 '
costs 9 quoted-space.csv 'from,to,cost\n"A ",B,1\nA,B,9\n' graph quoted-space.csv --from A --to B
costs 2 note-newline.csv 'from,to,cost,note\nA,B,1,"two\nlines"\nB,C,1,\n' \
  graph note-newline.csv --from A --to C
asks "'2.0' could be one node or two" float-ids.csv 'source,target,weight\n1,2.0,1\n2,3.0,1\n1,3.0,9\n3,4.0,1\n' \
  graph float-ids.csv --from 1 --to 3.0
costs 100000000000001 whole-costs.txt 'A B 100000000000005\nA C 100000000000000\nC B 1\n' \
  graph whole-costs.txt --from A --to B
costs 2 gephi.csv 'Source,Target,Type,Id,Label,timeset,Weight\nB,A,Undirected,0,,,1\nB,C,Undirected,1,,,1\nA,C,Undirected,2,,,9\n' \
  graph gephi.csv --from A --to C
costs 2 pgrouting.csv 'id,source,target,cost,reverse_cost\n1,2,1,1,1\n2,2,3,1,1\n3,1,3,9,9\n' \
  graph pgrouting.csv --from 1 --to 3
costs 2 mtx-symmetric.mtx '%%MatrixMarket matrix coordinate real symmetric\n3 3 3\n2 1 1\n3 1 1\n3 2 9\n' \
  graph mtx-symmetric.mtx --from 3 --to 2
costs 3 nx-dict.edgelist "a b {'weight': 1}\na c {'weight': 9}\nb c {'weight': 2}\n" \
  graph nx-dict.edgelist --from a --to c
asks "(--format counts)" counts-unweighted.txt '5 4\n1 2\n2 3\n3 4\n1 5\n' \
  graph counts-unweighted.txt --from 5 --to 4 --undirected
run 0 graph counts-unweighted.txt --from 5 --to 4 --undirected --format counts
prints 'cost 4 '
costs 6 counts-weighted.txt '4 4\n1 2 2\n2 3 2\n3 4 2\n1 4 9\n' \
  graph counts-weighted.txt --from 1 --to 4
asks "(--format matrix)" adjacency-3.txt '0 1 9\n1 0 2\n9 2 0\n' \
  graph adjacency-3.txt --from 0 --to 1
run 0 graph adjacency-3.txt --from 0 --to 1 --format matrix
prints 'cost 1 '
costs 3 adjacency-labels.csv ',A,B,C\nA,0,1,9\nB,1,0,2\nC,9,2,0\n' \
  graph adjacency-labels.csv --from A --to C
resave triangle.gr 'c x\np sp 3 3\na 1 2 1\na 2 3 1\na 1 3 5\n' plain
costs 2 triangle.p2p 'c two queries\nc\np aux sp p2p 2\nq 2 3\nq 1 3\n' \
  graph triangle.gr --queries triangle.p2p
costs 995.82 tsp-gtfs.csv 'stop_name,stop_lat,stop_lon\nAsh,61,9\nBirch,61,5\nCedar,59,10\nDale,62,10\n' \
  tsp tsp-gtfs.csv --method exact
asks "line 1: it is unclear" tsp-edges-header.csv 'from,to,distance\n1,2,3\n1,3,5\n1,4,4\n2,3,4\n2,4,5\n3,4,3\n' \
  tsp tsp-edges-header.csv --method exact
asks "(--format matrix)" tsp-3.txt '9999 3 5\n3 9999 4\n5 4 9999\n' tsp tsp-3.txt --method exact
run 0 tsp tsp-3.txt --method exact --format matrix
prints 'cost 12 '
costs 14 tsp-count.txt '4\n0 0\n3 4\n3 0\n0 4\n' tsp tsp-count.txt --method exact
costs 14 tsp-9999.txt '9999 3 5 4\n3 9999 4 5\n5 4 9999 3\n4 5 3 9999\n' \
  tsp tsp-9999.txt --method exact
costs 14 tsp-labels.csv ',Ash,Birch,Cedar,Dale\nAsh,0,3,5,4\nBirch,3,0,4,5\nCedar,5,4,0,3\nDale,4,5,3,0\n' \
  tsp tsp-labels.csv --method exact
costs 14 tsp-brackets.txt '[[0, 3, 5, 4],\n [3, 0, 4, 5],\n [5, 4, 0, 3],\n [4, 5, 3, 0]]\n' \
  tsp tsp-brackets.txt --method exact
costs 190 long-decimals.tsp 'TYPE: TSP\nDIMENSION: 2\nEDGE_WEIGHT_TYPE: CEIL_2D\nNODE_COORD_SECTION\n1 0 0\n2 95.00000000000000000000 0\nEOF\n' \
  tsp long-decimals.tsp
costs 1231.95 latlon-de.csv 'name;lat;lon\nA;48,137;11,575\nB;52,520;13,405\nC;50,110;8,682\n' \
  tsp latlon-de.csv
asks "(--format count)" jobs-count.txt '5\n3\n3\n2\n2\n2\n' \
  schedule --machines 2 --file jobs-count.txt
run 0 schedule --machines 2 --file jobs-count.txt --format count
prints 'cost 6 '
asks "(--format counts)" jobs-benchmark.txt '2\n5\n3\n3\n2\n2\n2\n' \
  schedule --machines 3 --file jobs-benchmark.txt
run 0 schedule --machines 3 --file jobs-benchmark.txt --format counts
prints 'cost 5 '
asks "(--format list)" jobs-pairs.txt '3 5\n2 8\n1 5\n' schedule --machines 2 --file jobs-pairs.txt
run 0 schedule --machines 2 --file jobs-pairs.txt --format list
prints 'cost 12 '
asks "'predecessors' changes the problem" jobs-depends.csv 'task,duration,predecessors\ndig,3,\npour,2,dig\nbuild,4,pour\n' \
  schedule --machines 2 --file jobs-depends.csv
costs 3 puzzle-size-line.txt '3\n 1  2  3\n 0  4  6\n 7  5  8\n' puzzle --file puzzle-size-line.txt
costs 1 puzzle-spiral.txt '# a solvable board\n3\n1 2 3 # top row\n0 8 4\n7 6 5\n' \
  puzzle --file puzzle-spiral.txt --goal spiral
costs 2 puzzle-arrow.txt '[164][583][720] => [164][503][782]\n' puzzle --file puzzle-arrow.txt
costs 6 maze-sg.txt '#####\n#S..#\n###.#\n#G..#\n#####\n' grid maze-sg.txt --moves 4
costs 6 maze-ab.txt '#####\n#A  #\n### #\n#B  #\n#####\n' grid maze-ab.txt --moves 4
costs 6 maze-01.csv '0,1,0\n0,1,0\n0,0,0\n' \
  grid maze-01.csv --from 0,0 --to 2,0 --moves 4 --cost 0=1 --cost 1=wall
costs 17 costs.csv '1,50,1\n1,70,1\n1,12,1\n' grid costs.csv --from 0,0 --to 2,0 --moves 4
costs 6 room.pgm 'P2\n3 3\n255\n254 0 254\n254 0 254\n254 254 254\n' \
  grid room.pgm --from 0,0 --to 2,0 --moves 4
resave water.map 'type octile\nheight 1\nwidth 4\nmap\nWWW.\n' plain
costs 2 water.map.scen 'version 1\n0\twater.map\t4\t1\t0\t0\t2\t0\t2\n' \
  grid water.map --scen water.map.scen
resave small.map 'type octile\nheight 2\nwidth 2\nmap\n..\n..\n' plain
asks "for the map 'other.map'" two-maps.scen 'version 1\n0\tsmall.map\t2\t2\t0\t0\t1\t1\t1.41421\n0\tother.map\t2\t2\t0\t0\t1\t1\t2\n' \
  grid small.map --scen two-maps.scen

# The line on the reading is for people, so --json sends it to standard error.
run 0 graph flights.csv --from AAA --to CCC --undirected
[[ $output == "read flights.csv as edges: 3 nodes, 2 edges, undirected; from='ORIGIN', to='DEST',"* ]] ||
  fail "no line on the reading"
run 2 graph flights.csv --from AAA --to CCC --columns cost
prints 'one heading for each column'
run 2 graph flights.csv --from AAA --to CCC --format xml
prints 'choose from: edges counts'

# --columns reaches the other files of a graph too.
printf 'code,east,north\nAAA,0,0\nBBB,90,0\nCCC,180,0\n' >airports.csv
run 0 graph flights.csv --from AAA --to CCC --coordinates airports.csv --columns x=east,y=north
prints "node='code', x='east', y='north'" 'cost 200'

# A raw image has zero bytes among its first.
printf 'P5\n3 2\n255\n\xFE\0\xFE\xFE\xCD\xFE' >raw.pgm
run 1 grid raw.pgm --from 0,0 --to 2,0
run 0 grid raw.pgm --from 0,0 --to 2,0 --cost 205=3
prints 'cost 6 '

run 0 grid water.map --from 0,0 --to 3,0
prints 'cost 3 '
run 1 grid water.map --from 3,0 --to 0,0
cp water.map lake.map
run 2 grid lake.map --scen water.map.scen
prints "for the map 'water.map', not 'lake.map'"
