# run: for l in '' :k :u; do evq -d $CASE -p toy --json schedule A$l B$l | jq .ok; done
# An event that claims nothing at every level may claim something at one.
format: 1
pmu: toy
supports: [user, kernel]
fields: {event: 0..7}
counters:
  GP[0..1]: {}
registers:
  SEL[GP]: {fields: {event: 0..7, user: 8}}
  FILTER: {fields: {event: 0..7}}
rules:
  select:
    set: {"SEL[n].event": event, "SEL[n].user": user}
  filter:
    when: not kernel
    set: {FILTER.event: event}
events:
  A: {event: 1}
  B: {event: 2}
