# run: evc --check -Werror $CASE
format: 1
pmu: toy
fields: {event: 0..7}
counters: {"GP[0..3]": {}}
registers:
  SEL[GP]: {fields: {event: 0..7}}
  MUX: {fields: {left: 0..7, right: 8..15}}
rules:
  select:
    set: {"SEL[n].event": event}
  route:
    when: 1 <= event <= 3
    either: [{MUX.left: event}, {MUX.right: event}]
  wide:
    when: event == 4
    pair: true
    set: {"SEL[n + 1].event": 0xff}
  follower: {when: event == 5, needs: event == 4}
events: {A: {event: 1}, B: {event: 2}, C: {event: 3}, WIDE: {event: 4}, SHARE: {event: 5}}
tests:
  - {schedule: [B, A, B], registers: {MUX: 0x102}}
  - {schedule: [A, B, C], conflict: MUX}
  - {schedule: [A, WIDE], counters: [GP0, GP2], registers: {SEL1: 0, SEL2: 4, SEL3: 0xff}}
  - {schedule: [WIDE], reserve: GP1, counters: GP2}
  - {schedule: [SHARE], refused: companion}
  - {schedule: [SHARE, WIDE], counters: [GP0, GP2]}
