# run: sh $CASE
# Each line gets one answer in valid JSON, however it was saved.
{
    printf '\357\273\277CYCLES\r\n'
    printf '\r\n'
    printf ' \tCYCLES \t DIVIDES \n'
    printf 'CYCLES\rDIVIDES\r\n'
    printf 'CYCLES\000DIVIDES\n'
    printf '"\\\001\377\300\200\355\240\200\364\220\200\200\303\251\n'
    head -c 1000000 /dev/zero | tr '\0' x
    printf '\nDIVIDES'
} | evq -d demo.yaml -p demo --json schedule - >"$OUT/answers"
iconv -f UTF-8 -t UTF-16 "$OUT/answers" >/dev/null
jq -ac '[.ok, .input[:20], .events[]?.counter]' "$OUT/answers"
