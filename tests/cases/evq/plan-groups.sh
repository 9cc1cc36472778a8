# run: sh $CASE
# Each unit has two counters.
. ./machines.sh
evq() {
    command evq -d units.yaml -p chip_core "$@"
}
ask .passes plan r1 r2 r3 r4
ask .passes plan r1 '{r2,r3}' r4
ask .passes plan '{r1,r2},r3,{r4,' 'cpu/event=5,event=5/}'
ask .passes plan '{r1,r2}' '{r3,LINES.READ}' '{r4,task-clock}'
ask .passes plan '{r1,r2,LINES.READ}' '{r3,r4,LINES.READ}'
try evq plan --perf '{r1,r2,LINES.READ}' '{r3,r4,LINES.READ}'
ask '[.error, .culprits]' plan r9 '{r1,r2,r3}'
for list in '{r1' 'r1}' '{r1,{r2}}' '{}' '{r1}r2' ','; do
    try evq plan "$list"
done
ask .perf plan --perf '{skx::cycles,skx::instructions}:u' -p skx
