# run: sh $CASE
# Look-up on a processor.
. ./machines.sh
evq() {
    command evq -d units.yaml "$@"
}
try evq -p chip_core encode LINES.READ:rank=2
ask '[.pmu, .kind, .scope, .config, .scale, .unit]' -p ChipVendor-1-0 encode \
    LOADS LINES.READ LINES.EVICTED uncore_cache/CLOCKS/ task-clock r4
ask .message -p chip_core encode CLOCKS SNOOPS LINES.REED task-clok r4:rank=2
ask '[.pmu, .complete]' -p chip_core show LINES
ask '[.pmu, .event]' -p chip_core list
ask '[.pmu, .event]' -p chip_core list EVICT
ask '[.pmu, .event]' -p chip_core list --units 'L*S'
ask .ok -p chip_memory encode LINES.EVICTED task-clock

try evq -p chip_core schedule LINES.READ LOADS task-clock LOADS --reserve chip_memory::GP0
ask '.events | map([.pmu, .counter])' -p chip_core schedule LINES.READ LOADS task-clock LOADS
ask '[.pmu, .culprits]' -p chip_core schedule LOADS LINES.READ LINES.READ LOADS LINES.READ
try evq -p chip_core schedule LOADS other_cache::SNOOPS
ask '.events | map(.counter)' -p chip_core schedule other_cache::SNOOPS --reserve GP0
ask '.events | map(.counter)' -p chip_core schedule LINES.READ --reserve GP0
ask '.events | map(.counter)' -p chip_core schedule LINES.READ LOADS --reserve GP0
try evq -p chip_core plan LOADS LINES.READ LOADS LOADS task-clock
try evq -p chip_core plan --perf LOADS LINES.READ LOADS LOADS task-clock

try evq pmus chip_core
evq pmus | grep -c '^chip_memory'
evq pmus --units | grep -c '^chip_memory'

# A unit that is described exactly does not hide the core's fallback.
ask '[.pmus, .units, .fallback]' detect ChipVendor-2-0
ask '[.pmu, .fallback]' -p ChipVendor-2-0 encode CLOCKS LINES.READ
ask .pmu pmus chip_generic
