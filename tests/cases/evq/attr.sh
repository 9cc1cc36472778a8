# run: sh $CASE
. ./machines.sh
alder_lake
put_file devices/system/cpu/online 0-7
power=bus/event_source/devices/power
put_file $power/type 14
put_file $power/cpumask 0
put_file $power/format/event config:0-7
put_file $power/events/energy-pkg event=0x02
put_file $power/events/energy-pkg.scale 2.3283064365386962890625e-10
put_file $power/events/energy-pkg.unit Joules

try evq attr '{cycles,branches/period=1000/}:u' power/energy-pkg/
try evq --json attr 'cpu_atom/cycles,name=little,freq=99/k'
try evq attr --split cpu_core/r1d1/,cpu_core/r2d1/,cpu_core/r4d1/ --reserve GP0..GP1
try evq attr power/energy-pkg/u
try evq attr cs,instuctions
printf '%s\n' '{ cs, faults } :u' 'cs faults' | evq --json attr - | jq -c '[.attrs[]?.leader, .message]'
