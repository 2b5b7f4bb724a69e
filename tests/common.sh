# Sourced by the scripts beside it. Enters a virtual environment with the given dependency groups.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cd "$root"

use_groups() {
  [ -x build/venv/bin/pip ] || python3 -m venv build/venv
  export PATH=$root/build/venv/bin:$PATH
  pip install -q "${@/#/--group=}"
}

# Installs the programs that are missing from Debian's packages of the same names, if it may.
use_programs() {
  if ! hash "$@" 2>/dev/null && command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && apt-get install -qq --no-install-recommends "$@" >/dev/null
  fi
}

# Usage: build_and_test SOURCE BUILD [CMAKE_OPTION ...]
build_and_test() {
  cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING "${@:3}"
  cmake --build "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" -- --quiet
  ctest --test-dir "$2" --output-on-failure --no-tests=error --parallel 2
}
