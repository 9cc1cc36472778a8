# run: sh -e $CASE
# Usage: describe FILE IDENTITY
describe() {
    printf 'format: 1\n%s\nfields: {event: 0..7}\ncounters: unknown\nevents: {FROM_%s: {event: 1, doc: One}}\n' \
        "$2" "$1" >"$OUT/$1.yaml"
}
describe a 'variants: {one: {names: [uno], detect: {pvr: 1}}}'
describe b 'variants: {ONE: {}, two: {names: [UNO, dos], detect: {pvr: 1}}}'
cd "$OUT"
evc --check a.yaml b.yaml 2>/dev/null || echo "refused without the option"
evc --first-wins -o out a.yaml b.yaml
ls out
grep -ho 'EVC_[A-Z]*_FROM_[A-Za-z]*' out/*.h
grep -il uno out/*.c
grep -l dos out/*.c
