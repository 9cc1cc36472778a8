# run: sh $CASE
# In every form, 3,000,000 instructions in 2,000,000 cycles and 1,000.50 ms: ipc is 1.5, and ghz is
# 2e6 / 1000.5e6 = 0.0019990005.
. ./perf-output.sh

plain() {
    printf "42 apples\n\n Performance counter stats for 'make':\n\n"
    printf '%18s msec task-clock      #    0%s998 CPUs utilized\n' "1${1}000${2}50" "$2"
    printf '%18s      cycles          #    0%s002 GHz\n' "2${1}000${1}000" "$2"
    printf '%18s      instructions    #    1%s50  insn per cycle\n' "3${1}000${1}000" "$2"
    printf '   <not supported>      loads\n\n       1%s002000000 seconds time elapsed\n\n' "$2"
    printf '7 cycles\n'
}
plain '' . | from 'C' ipc ghz
plain , . | from 'English' ipc ghz
plain . , | from 'German' ipc ghz
plain ' ' , | from 'spaces' ipc ghz
plain "$(printf '\342\200\257')" , | from 'French' ipc ghz
plain "$(printf '\342\200\231')" . | from 'Swiss' ipc ghz
plain , . | sed 's/,000,000/0,00,000/' | from 'Indian' ipc ghz
plain , . | sed 's/$/\r/; 1s/^/\xef\xbb\xbf/' | from 'Windows' ipc ghz
plain , . | grep ' #' | from 'only the rows' ipc ghz

separated() {
    printf '# started on Wed Dec 30 06:00:00 2026\n\n'
    printf '%s\n' "1000${2}50@msec@task-clock$3@1000500000@100${2}00@0${2}998@CPUs utilized" \
        "2000000@@cpu/event=1,period=5/$3@1000500000@100${2}00@@" \
        "3000000@@instructions$3@1000500000@100${2}00@1${2}50@insn per cycle" \
        '@@@@@0.10@stalled cycles per insn' | sed "s/,period=5/,event=1/; s@\@@$1@g"
}
for separator in , ';' '|' '\t' ' ' : - . / = ', ' '<>'; do
    for mark in . ,; do
        separated "$separator" $mark '' | from "-x '$separator' with $mark" ipc ghz
    done
done
separated , , @1,25% | from '-x -r' ipc ghz
separated , . @/user.slice@1.25% | from '-x -r -G' ipc ghz
printf '%s\n' '"1,000.50",msec,task-clock,"1,000,500,000",100' '"2,000,000",,cycles,1000500000.0,100' \
    '3.00000E+06,,instructions,1.0005E+09,100' | from '-x from a spreadsheet' ipc ghz

json() {
    for row in "1000${1}500000 task-clock msec" "2000000${1}000000 cycles" "3000000${1}000000 instructions"; do
        echo "$row" | {
            read -r value event unit
            printf '{"counter-value" : "%s", "unit" : "%s", "event" : "%s", ' "$value" "$unit" "$event"
            printf '"event-runtime" : 1000500000, "pcnt-running" : 100%s00}\n' "$1"
        }
    done
}
json . | from '-j' ipc ghz
json , | from '-j in German' ipc ghz
json . | jq -s . | from '-j as an array' ipc ghz
