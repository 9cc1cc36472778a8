# run: evc -I "$DB" --emit dts -o "$OUT" $CASE
format: 1
pmu: toy
include: common/riscv-hpm.yaml
registers:
  FILTER: {address: 0x7c0, fields: {way: 0..3}}
  PORT: {virtual: true, fields: {user: 0..3}}
rules:
  filter: {when: HPM and event == 2, set: {FILTER.way: 1}}
  port: {when: HPM and event == 3, set: {PORT.user: n & 1}}
  wide: {when: HPM and event == 4, pair: true}
events:
  PLAIN: {event: 1}
  FILTERED: {event: 2}
  SHARING: {event: 3}
  WIDE: {event: 4}
