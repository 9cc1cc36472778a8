# run: sh $CASE
cd "$OUT"
mkdir -p arch/arm64/toy
printf '0x00000000410fd030,v1,toy,core\n' >arch/arm64/mapfile.csv
printf '[{"EventName": "LOADS", "EventCode": "0x1"},\n {"EventName": "STORES", "EventCode": "two"}]\n' >arch/arm64/toy/core.json
evc import arch -o db >/dev/null
