# Sourced by the command-line tests, whose first argument is the lodestar program.
# They run in a scratch folder, and stop at the first failure.
set -euo pipefail

program=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CACHE_HOME=$scratch/cache

errors=

fail() {
  printf 'FAILED: lodestar %s\n%s\n--- output:\n%s\n' "$command" "$1" "${output:0:4000}$errors" >&2
  exit 1
}

# run STATUS ARGUMENT...: runs lodestar and checks its exit status. Standard output is kept in
# $output, and standard error in $errors.
run() {
  local expected=$1 status=0
  shift
  command=$*
  output=$("$program" "$@" 2>"$scratch/errors") || status=$?
  errors=$(<"$scratch/errors")
  [[ $status == "$expected" ]] || fail "exit status $status, not $expected"
}

# prints TEXT...: either stream holds each TEXT.
prints() {
  local text
  for text; do [[ $output$errors == *"$text"* ]] || fail "expected: $text"; done
}

# lacks TEXT: neither holds TEXT.
lacks() { [[ $output$errors != *"$1"* ]] || fail "did not expect: $1"; }

# json FILTER: the jq FILTER is true of the list of objects in the last output.
json() { jq --exit-status --slurp "$1" <<<"$output" >/dev/null || fail "not true: $1"; }
