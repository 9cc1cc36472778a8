# run: evc -Werror -o $OUT $CASE && grep -A1 '^/\*\* [^T]' $OUT/toy.h | sed 's/ UINT64.*//; /^--/d'
# Words describe the names that have no doc. Parts describe a name only if all of them are known.
format: 1
pmu: toy
fields: {event: 0..7, umask: 8..15}
counters: unknown
events:
  OWN: {event: 1, doc: Its own words}
  SHARED: {event: 2}
  REQ:
    event: 3
    masks: {LOAD.HIT: {umask: 1}, LOAD.HIT.DIRTY: {umask: 2}, LOAD.ODD: {umask: 3}, LOAD.MISS: {umask: 4}}
words:
  OWN: Not used
  shared: Words in another letter case
  ELSEWHERE: Only other PMUs have this
  REQ.LOAD.MISS: Loads with words of their own
  REQ:
    parts: {LOAD: Loads, HIT: that hit, MISS: that miss, HIT.DIRTY: ", on a modified line"}
