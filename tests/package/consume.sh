# consume.sh WAY [CMAKE_ARGUMENT...]: builds and runs a project outside the checkout that gets
# Lodestar through find_package, add_subdirectory or FetchContent.
set -euo pipefail
way=$1
shift
root=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

case $way in
  find_package)
    cmake -S "$root" -B lodestar "$@"
    cmake --install lodestar --prefix "$scratch/installed" >/dev/null
    mv installed moved # An installed package must not remember where it was put.
    from=$scratch/moved
    cmake -S "$root/tests/package/absent" -B absent -DFROM="$from" "$@"
    ;;
  add_subdirectory) from=$root ;;
  FetchContent)
    # A repository of the files as they are now, committed or not.
    mkdir origin
    cp -R "$root"/{CMakeLists.txt,cmake,include,examples,tests} origin
    git -C origin init --quiet --initial-branch=main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false \
      commit --quiet --message=Snapshot
    from=file://$scratch/origin
    ;;
esac

cp -R "$root/tests/package/consumer" .
cmake -S consumer -B build -DWAY="$way" -DFROM="$from" "$@"
cmake --build build
build/consumer
