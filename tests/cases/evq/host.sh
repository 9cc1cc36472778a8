# run: sh $CASE
# Without -p, evq uses what `detect` finds, or else says so and lists the choices.
evq --json detect >"$OUT/host"
evq --json list >"$OUT/list"
if jq -e .ok "$OUT/host" >/dev/null; then
    jq -s --slurpfile host "$OUT/host" 'map(.pmu) | unique == ($host[0].pmus | sort)' "$OUT/list"
else
    jq '(.message | contains("-p")) and (.choices | any(. == "power5p"))' "$OUT/list"
fi
