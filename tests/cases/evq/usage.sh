# run: sh $CASE 2>&1
for arguments in "" frobnicate "pmus one two" show "decode 1 2 3 4 5" "encode --perf r1" "pmus --jsno" -p; do
    evq $arguments
    echo "status $?"
done
evq --version | cut -d' ' -f1
evq --help | head -n 1
POSIXLY_CORRECT=1 evq encode CYCLES --json -p demo -d demo.yaml | jq .config
