source "$(dirname "$0")/../support/cli.sh"

run 0 schedule --machines 3 2 5 8 1 5 1
prints "machine 0: 8 = 8" "cost 8 (optimal)"
run 0 schedule --machines 2 3 3 2 2 2 --method greedy
prints "cost 7 (lower bound 6)"
run 0 schedule --machines 2 3 3 2 2 2 --method exact --json
json '.[0] | .cost == 6 and .optimal and .loads == [6, 6]'
json '.[0].path | map(sort) | sort == [[0, 1], [2, 3, 4]]'
run 0 schedule --machines 2 3 3 2 2 2 --algorithm astar --trace
prints "(0,3)" "cost 6 (optimal)"
run 0 schedule --machines 2 3 3 2 2 2 --compare --json
json 'map({(.algorithm): .cost}) | add | .cheapest_step == 7 and .improve == 6'
json 'map({(.algorithm): .cost}) | add | .simulated_annealing == 6 and .tabu_search == 6'

printf 'job,duration\r\n"wash, dry",0.3\r\nfold,0.1\r\n<iron>,0.2\r\n' >jobs.csv
run 0 schedule --machines 2 --file jobs.csv --svg chart.svg
prints "wash, dry (0.3) = 0.3" "<iron> (0.2) + fold (0.1) = 0.3" "(optimal)"
output=$(cat chart.svg)
prints "&lt;iron&gt;"

printf '2 \r\n5 \r\n 3 3 2 2 2' >counted.txt
run 0 schedule --file counted.txt --json
json '.[0] | .cost == 6 and (.path | length) == 2'

run 2 schedule --file jobs.csv
prints "number of machines"
run 2 schedule 1 2 3
run 2 schedule --machines 2
run 2 schedule --machines 0 1 2
run 2 schedule --machines 2 1 soon
prints "'soon'"

# Each state owns a load for every machine, and that counts.
seq 20000 >many.txt
output=$(ulimit -v 1000000 && "$program" schedule --file many.txt --machines 1000 --algorithm astar \
  --max-memory 16MB --json || true)
json '.[0] | .status == "memory_limit" and .generated < 2000 and .peak_bytes > 12000000'
