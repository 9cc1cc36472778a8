# run: sh $CASE
cd "$OUT"
mkdir -p arch/nds32/toy
printf '[{"EventName": "LOADS", "EventCode": "0x1"},\n {"EventName": "STORES", "EventCode": "two"}]\n' >arch/nds32/toy/core.json
evc import arch -o db >/dev/null
