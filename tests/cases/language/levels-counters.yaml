# run: evq -d $CASE -p toy --json encode A A:u A:k B B:u B:k B:u=0 | jq -c .counters
# Privilege levels can take a counter from an event, or give it one.
format: 1
pmu: toy
supports: [user, kernel]
fields: {event: 0..7}
counters:
  GP[0..2]: {}
rules:
  unfiltered: {when: n == 2 and event == 1, require: user and kernel}
  privileged: {when: n == 1 and event == 2, require: not user}
events:
  A: {event: 1}
  B: {event: 2}
