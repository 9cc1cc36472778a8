# run: sh $CASE
# shellcheck disable=SC2016 # Backticks are the formulas' own
cd "$OUT" || exit

# Usage: check <METRICS
check() {
    { echo '{format: 1, pmu: toy, fields: {event: 0..15}, counters: {C: {}}, events: {A: {event: 1}},' &&
        echo 'metrics: {' && cat && echo '}}'; } >toy.yaml
    evc --check toy.yaml 2>&1 | sed -n 's/.* error: //p' | uniq
    echo --
}

printf 'm: "%s1"' "$(printf -- '-%.0s' $(seq 127))" | check
printf 'm: "%s1"' "$(printf -- '-%.0s' $(seq 128))" | check
printf 'm: "%s1"' "$(printf '(%.0s' $(seq 50000))" | check
printf 'm: "1%s"' "$(printf ' + 1%.0s' $(seq 70000))" | check
seq 256 | sed 's/.*/ + `r&`/' | { printf 'm: "0' && cat && echo '"'; } | check
seq 257 | sed 's/.*/ + `r&`/' | { printf 'm: "0' && cat && echo '"'; } | check
seq 40 | awk '{ print "m" $1 ": m" $1 - 1 " + m" $1 - 1 "," } END { print "m0: A" }' | check
seq 4000 | awk '{ print "m" $1 ": m" $1 + 1 "," } END { print "m4001: A" }' | check
seq 4097 | sed 's/.*/m&: 1,/' | check
