source "$(dirname "$0")/../support/cli.sh"

printf '0 5 3 5 1\n5 0 3 3 5\n3 3 0 5 2\n5 3 5 0 3\n1 5 2 3 0\n' >matrix.txt
run 0 tsp matrix.txt --method greedy
prints "tour: 0 4 2 1 3" "cost 14"
lacks optimal
run 0 tsp matrix.txt --json
json '.[0] | .cost == 13 and .algorithm == "improve" and (.optimal | not)'
run 0 tsp matrix.txt --method exact
prints "cost 13 (optimal)"

# Generic algorithms report a tour in the same form.
run 0 tsp matrix.txt --algorithm cheapest-step --json
json '.[0].path == [0, 4, 2, 1, 3]'
run 0 tsp matrix.txt --algorithm astar --open fibonacci_heap --closed avl_tree --json
json '.[0] | .cost == 13 and .optimal'
run 0 tsp matrix.txt --method greedy --trace
prints "2{0,4}" "cost 14"
run 0 tsp matrix.txt --compare --json --timeout 0.3
json 'map({(.algorithm): .cost}) | add | .greedy == 14 and .exact == 13 and .at == 13'
json 'map({(.algorithm): .cost}) | add | .simulated_annealing == 13 and .tabu_search == 13'
run 0 tsp matrix.txt --algorithm simulated-annealing --seed 3
prints "cost 13"
run 2 tsp matrix.txt --algorithm tabu_search --trace

# A limit leaves a method with a tour, and a bare search with none.
run 0 tsp matrix.txt --method exact --timeout 0 --json
json '.[0] | .status == "time_limit" and .cost == 14'
run 3 tsp matrix.txt --algorithm astar --max-expansions 1

printf 'name;x;y\r\nHome;0;0\r\n"A<b>";3;0\r\n\r\nZoë;0;4\r\n' >named.csv
run 0 tsp named.csv --method greedy --json --svg tour.svg --tour best.tour
json '.[0] | .path == ["Home", "A<b>", "Zoë"] and .cost == 12'
output=$(cat tour.svg best.tour)
prints "A&lt;b&gt;" $'TOUR_SECTION\n1\n2\n3\n-1'

printf 'DIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 4.5 0\n' >two.tsp
run 0 tsp two.tsp --json
json '.[0] | .path == [1, 2] and .cost == 10'

# Open tours.
run 0 tsp matrix.txt --open-tour --method exact
prints "cost 9 (optimal)"
run 0 tsp matrix.txt --open-tour --to 0 --method greedy --trace
prints "*{}" "3{1,2}" "tour: 1 2 4 3 0" "cost 13"
run 0 tsp matrix.txt --open-tour --from 2 --to 4 --compare --json
json 'map(select(.optimal)) | length > 2 and all(.path == [2, 1, 3, 0, 4] and .cost == 12)'
run 0 tsp named.csv --open-tour --from Zoë --json --svg tour.svg --tour best.tour
json '.[0] | .path == ["Zoë", "Home", "A<b>"] and .cost == 7'
output=$(cat tour.svg best.tour)
prints 'points="60,60 60,860 660,860 "' "Length 7, without the way back" $'TOUR_SECTION\n3\n1\n2\n-1'
run 0 tsp two.tsp --open-tour --to 1 --json
json '.[0] | .path == [2, 1] and .cost == 5'
printf 'name,x,y\nHome,0,0\n' >one.csv
run 0 tsp one.csv --open-tour --svg tour.svg
run 0 tsp one.csv --open-tour --from Home --to Home
run 2 tsp two.tsp --from 1
prints "need --open-tour"
run 2 tsp two.tsp --open-tour --from 0
prints "--from: no city is called '0'" "1 to 2"
run 2 tsp two.tsp --open-tour --to ''
run 2 tsp two.tsp --open-tour --from 2 --to 2
prints "where it starts"
printf 'name,x,y\nHome,0,0\nShop,1,0\nShop,0,1\n' >twice.csv
run 2 tsp twice.csv --open-tour --to Shop
prints "more than one city is called 'Shop'"

printf '0,0\n1,1\n2,two\n' >bad.csv
run 2 tsp bad.csv
prints "line 3" "'two'"
run 2 tsp matrix.txt --method best
run 2 tsp matrix.txt --method improve --trace
run 2 tsp matrix.txt --method greedy --algorithm astar
