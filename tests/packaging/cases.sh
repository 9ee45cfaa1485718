# Runs shell functions as test cases, and reports in TAP.
# shellcheck shell=bash

# Usage: run_case NAME COMMAND… The case ends at its first failing command, and only then is its
# output shown. Don't call it from a condition, where bash ignores `set -e`.
run_case() {
  local output status
  output=$(
    exec 2>&1 </dev/null
    set -eEo pipefail
    shopt -s inherit_errexit
    trap 'echo "failed on line $LINENO of ${BASH_SOURCE[0]##*/}: $BASH_COMMAND" >&2' ERR
    "${@:2}"
  )
  status=$?
  case_count=$((${case_count:-0} + 1))
  if ((status == 0)); then
    echo "ok $case_count $1"
  else
    failure_count=$((${failure_count:-0} + 1))
    echo "not ok $case_count $1"
    echo "# ${output//$'\n'/$'\n'# }"
  fi
}

finish_cases() {
  echo "1..$case_count"
  exit $((${failure_count:-0} > 0))
}

# Usage: assert_equal ACTUAL EXPECTED
assert_equal() {
  diff -U 99 --label expected --label actual <(echo "$2") <(echo "$1")
}
