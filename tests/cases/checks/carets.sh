# run: sh $CASE
# One fault, in files that are saved in different ways: the caret stays under it.
cd "$OUT"
describe() {
    printf 'format: 1\npmu: toy\nfields: {event: 0..7}\ncounters: unknown\nevents:\n'
    printf '  A: {doc: %b, event: 0x100}\n' "$1"
}
describe Loads | sed 's/$/\r/' >crlf.yaml
describe Loads | tr '\n' '\r' >cr.yaml
describe Loads | iconv -t UTF-16 >utf-16.yaml
describe 'Loads\tonly' >tab.yaml
describe '缓存 Café 😀' >wide.yaml
describe "$(seq -s ' ' 100)" >long.yaml
printf '\357\273\277format: x\n' >mark.yaml
for file in *.yaml; do evc --check "$file"; done 2>&1 | grep -A2 error:
