# run: evq -d $CASE -p toy --json schedule A B | jq -c '[.registers[] | [.name, .value]]'
# Start values come first, then the registers as declared, then those that enable, from the last.
format: 1
pmu: toy
fields: {event: 0..7}
counters:
  GP[0..2]: {start: 0x100 + n}
registers:
  SEL[GP]: {enables: true, fields: {event: 0..7, mode: {bits: 8..9, default: 3}}}
  IDLE: {fields: {unused: {bits: 0, default: 1}}}
  KEPT: {always: true, fields: {freeze: {bits: 4, default: 1}}}
  SEEN: {fields: {codes: {bits: 0..7, merge: or}}}
  BUS: {virtual: true, fields: {busy: 0}}
rules:
  select:
    set: {"SEL[n].event": event, SEEN.codes: event, BUS.busy: 1}
  quiet:
    when: event == 4
    set: {"SEL[n].mode": 0}
events:
  A: {event: 1}
  B: {event: 4}
