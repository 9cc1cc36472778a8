# run: sh $CASE
. ./perf-output.sh

for cycles in '<not counted>' '<not supported>' 1e6 12,34,5 1.2345 0; do
    printf '%s  cycles\n20  instructions\n' "$cycles" | from "$cycles" ipc
done
printf '10  cycels\n20  instructions\n' | from misspelt ipc
printf '10  loads\n' | from 'no metric'
printf '1.50 msec task-clock\n1.234  cycles\n' | from 'two locales' ghz
printf '1.234;;cycles\n20;;instructions\n' | from 'no locale' ipc
printf '10;;cycles\n20;;instructions\n1.234;;loads\n' | from 'unreadable, and no metric named'
printf '10  cycles\n20  instructions\n1.2345  loads\n' | from 'the same in a table' --each
printf '1.2.3  released\n10  cycles\n20  instructions\n' | from 'the same, of no event'
run() {
    printf " Performance counter stats for '%s':\n10  cycles\n%s  $3\n" "$1" "$2"
}
(run a 20 instructions && run a 1 loads) | from 'two passes' rates
(run a 20 instructions && run b 1 loads) | from 'two commands' rates
(run a 20 instructions && run a 30 instructions) | from 'two runs' ipc
(run a 20 instructions && run a 30 instructions) | from 'each run' --each ipc
printf '10,,cycles,%s,5,100.00\n20,,instructions,%s,5,100.00\n' a a b b | from cgroups ipc
printf '' | from empty ipc
printf '1\0000\000' | from UTF-16 ipc
head -c 67108865 /dev/zero | from 'too large' ipc
seq 4097 | sed 's/^/1  e/' | from 'too many events' ipc
seq 4097 | sed 's/$/  cycles/' | from 'too many groups' ipc
try evq -d counted.yaml -p solo eval --from "$OUT/none"
try evq eval --each ipc
try evq list --from -

printf '%s\n' 'CPU0 100  cycles' 'CPU1 100  cycles' 'CPU0 300  instructions' \
    'CPU1 100  instructions' 'CPU0 70  loads' 'CPU1 0  loads' >"$OUT/cpus"
try evq -d counted.yaml -p solo eval --from "$OUT/cpus"
try evq -d counted.yaml -p solo eval --from "$OUT/cpus" --each rates

# Two sockets, each with one core of two threads: 200 / 2 + 1000 * 2 + 10000.
machine CountVendor-1-0
put_file devices/system/cpu/online 0-3
for cpu in 0:0,2 1:1,3 2:0,2 3:1,3; do
    put_file "devices/system/cpu/cpu${cpu%:*}/topology/thread_siblings_list" "${cpu#*:}"
    put_file "devices/system/cpu/cpu${cpu%:*}/topology/core_siblings_list" "${cpu#*:}"
done
try evq -d counted.yaml eval --from "$OUT/cpus" per_core
try evq -d counted.yaml -p solo eval --from "$OUT/cpus" per_core
