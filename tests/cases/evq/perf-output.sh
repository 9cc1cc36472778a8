# Helpers for cases that give evq what perf printed.
. ./machines.sh

# Usage: from TITLE ARGUMENT... <OUTPUT
from() {
    printf '%s: ' "$1"
    shift
    evq -d counted.yaml -p "CountVendor-${family-1}-0" --json eval --from - "$@" |
        jq -c 'if .ok then [.time, .place, .cgroup, .only, .split, .missing] - [null] +
            [.pmu + "::" + .name, .value] else .message end' | paste -sd' ' -
}
