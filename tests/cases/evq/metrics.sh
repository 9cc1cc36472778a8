# run: sh $CASE
. ./machines.sh
evq() {
    command evq -d metrics.yaml -p chip_core "$@"
}
try evq metrics
try evq metrics MEM
try evq metrics nothing
try evq show stalled
try evq show watts
try evq show staled
ask '[.name, .formula, .unit, .doc, .groups, .events, .constants]' show bandwidth
ask .events show busy
ask .event show loads

try evq eval IPC RETIRED=30 r3=20 UNKNOWN=1 LOADS=5
try evq eval ipc RETIRED=30 CYCLES=0
ask .value eval ipc RETIRED=30 CYCLES=0
try evq eval why LOADS=30 STALLS=50 CYCLES=100
try evq eval loading LOADS=30 CYCLES=0
try evq eval bandwidth LINES.READ=300 seconds=1.5
try evq eval busy RETIRED=30 CYCLES=10 smt=1
try evq eval busy RETIRED=30 CYCLES=10 smt=0
try evq eval busy RETIRED=30 CYCLES=10
try evq eval ipc RETIRD=30 CYCLES=10
for count in CYCLES CYCLES= CYCLES=1,000 CYCLES=-1 CYCLES=nan; do
    try evq eval ipc RETIRED=30 $count
done

try evq plan ipc memory wide
try evq plan busy
try evq plan busy smt=1 ipc
try evq plan --perf why bandwidth
ask '[.passes, .metrics, .split, .lower_bound]' plan ipc,stalled '{r9,r8}' RETIRED
ask '[.error, .culprits]' plan ipc r7 '{r1,r2,r3}'
try evq plan '{ipc,LOADS}'
try evq plan --reserve GP0 ipc
try evq plan --reserve GP0..GP1 ipc
