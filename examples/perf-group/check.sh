#!/bin/sh
# Each fresh page is one fault, and a few more come from the program's own code.
# Run it from the top of the build tree, or name the program.
set -eu

for pages in 500 3000; do
    status=0
    counts=$("${1:-examples/perf-group/perf-group}" $pages 2>&1) || status=$?
    echo "$counts"
    case $counts in
    *perf_event_paranoid* | *"has no perf_event_open"*) exit 77 ;; # Counting is forbidden here
    esac
    [ "$status" -eq 0 ] || exit "$status"
    echo "$counts" | awk -v pages=$pages '
        { count[$1] = $2 }
        END {
            extra = count["page-faults"] - pages
            exit !(extra >= 0 && extra < 100 && count["task-clock"] > 0 && count["major-faults"] < 100)
        }'
done
