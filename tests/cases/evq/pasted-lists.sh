# run: sh $CASE
. ./machines.sh
evq() {
    command evq -p spr "$@"
}
ask '[.config, .exclude_kernel]' encode "cycles:D, ipc{cpu/event=0xc0,name='a,b'/, branches}:uW"
ask '[.events[].config]' schedule '{slots,topdown-retiring}:S,cycles/freq=99/'
try evq plan --perf "cpu/event=0xd1,umask=1,name='a,b'/uI,cycles/freq=99,name=c/P"
try evq plan --perf '{uops_issued.any,branches}:ke' uncore_imc_1/event=5,umask=0xcf,name=reads/
ask .matches decode 'cpu/event=0xd1,umask=0x20/u,{r8d1,uncore_imc/event=5,umask=0xcf/}'
echo 'r8d1, r20d1' | evq --json decode - | jq -c '[.events[].matches]'
ask .event list mispredicted returns
try evq list no such words
