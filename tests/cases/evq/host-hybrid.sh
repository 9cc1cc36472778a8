# run: sh $CASE
# Where several PMUs answer to the host's id, the first that takes all the events is used.
cat >"$OUT/halves.yaml" <<'END'
format: 1
variants:
  little: {detect: {core_type: 1}}
  big: {detect: {core_type: 2}}
fields: {event: 0..7}
counters:
  GP[0..1]: {}
events:
  ON_BOTH: {event: 1, doc: Both have it}
  ON_BIG: {event: 2, only: big, doc: One has it}
END

# Only an x86 id has core types. Elsewhere, naming the PMU must give the same.
case $(uname -m) in
x86_64 | i?86) little='' big='' ;;
*) little=little:: big=big:: ;;
esac
printf '%s\n' "${little}ON_BOTH" "${big}ON_BOTH ON_BIG" |
    evq -d "$OUT/halves.yaml" --json schedule - | jq -c '[.events[].event]'

# One event's prefix does not take another away from the host.
evq -d "$OUT/halves.yaml" --json encode big::ON_BOTH "${little}ON_BOTH" | jq -r .event
