# run: sh $CASE
. ./perf-output.sh

# (10 + 50) / (10 + 30) in all. The process slept through the second interval.
intervals() {
    cat <<END
#           time             counts unit events
     1.000000000                 10      cycles
     1.000000000                 10      instructions
     2.000000000      <not counted>      cycles
     2.000000000      <not counted>      instructions
     4.000000000                 30      cycles
     4.000000000                 50      instructions
END
}
intervals | from intervals ipc
intervals | from 'each interval' --each ipc
intervals | sed '$d' | from 'cut short' ipc
intervals | sed '5s/<not counted>/5/' | from 'one is missing' ipc
intervals | sed '4,5s/$/ (0.00%)/' | from 'both waited' ipc
(intervals && printf " Performance counter stats for 'x':\n40  cycles\n60  instructions\n") |
    from 'with --summary' ipc

# (10 + 50) / (10 + 30) again.
for places in 'CPU0 CPU1' 'S0-D0-C0,2 S0-D0-C1,2' 'S0,8 S1,8' 'N0,4 N1,4' 'sh-10 7z-11'; do
    set -- $places
    printf '%s,%s,,%s,5,100.00,,\n' "$1" 10 cycles "$2" 30 cycles "$1" 10 instructions \
        "$2" 50 instructions >"$OUT/places"
    from "$places" ipc <"$OUT/places"
    sed 's/^/1.500000000,/' "$OUT/places" | from ' each' --each ipc
    sed 's/,5,100.*//; s/,/   /g' "$OUT/places" | from ' plain' ipc
done

# 16384 lines are 1 MiB. 3 MiB in 2 seconds are 1572864 B/s.
for rows in '49152,,uncore_imc/config=0x4/' '3.00,MiB,uncore_imc/lines_read/' \
    '1.00,MiB,uncore_imc_0/lines_read/|2.00,MiB,uncore_imc_1/lines_read/' \
    '16384,,lines [uncore_imc_0]|32768,,lines [uncore_imc_1]' \
    '1.00,MiB,uncore_imc_0/lines_read/|<not counted>,MiB,uncore_imc_1/lines_read/' \
    '3.00,Furlongs,uncore_imc/lines_read/'; do
    echo "$rows|2000000000,ns,duration_time" | tr '|' '\n' | sed 's/$/,5,100.00,,/' |
        from "$rows" traffic mebibytes
done
echo '49152,,lines,5,100.00,,' | from 'no time' traffic
echo '49152,,lines,5,100.00,,' | from 'a given time' traffic seconds=2

# Each metric takes the cycles of its own group: 20 / 10, and 100 * 10 / 40.
groups() {
    printf '%s,,%s,%s,,\n' 10 cycles "$1" 20 instructions "$1" 10 loads "$2" 40 cycles "$2"
}
groups 51,51.00 49,49.00 | from 'by their times' ipc load_share
evq -d counted.yaml -p solo plan --perf rates | tr -d '{' | tr , '\n' | awk '
    { print (/1}?$/ ? (second ? 40 : 10) : /2}?$/ ? 20 : 10) "  " $0 " (50.00%)" }
    /}/ { second = !second } ' | tr -d '}' | from 'by the plan' rates

printf '10,,cycles:u,5,100.00\n20,,instructions:u,5,100.00\n' | from 'all in user mode' ipc
printf '10,,cycles:u,5,100.00\n20,,instructions,5,100.00\n' | from 'one in user mode' ipc
for target in 'system wide' make; do
    printf " Performance counter stats for '%s':\n10  cycles\n" "$target" | from "$target" core_cycles
done

family=2
hybrid() {
    printf '%s\n' '10  cpu_core/cycles:u/' "$1  cpu_atom/cycles:u/" '20  cpu_core/instructions/u' \
        "$2  cpu_atom/instructions/u"
}
hybrid 10 5 | from hybrid ipc
hybrid '<not counted>' '<not counted>' | from 'only on big cores' ipc
printf '10  cycles\n20  instructions\n' | from 'merged' ipc
