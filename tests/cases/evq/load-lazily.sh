# run: sh $CASE
# Of a folder, only the files of the request's processor are compiled. Here another's is faulty.
. ./machines.sh
cp units.yaml "$OUT/chip.yml"
printf '%s\n' 'format: 1' 'events: {A: {event: 0x100}}' 'fields: {event: 0..7}' 'counters: unknown' \
    'pmu: faulty' 'detect: {vendor: Faulty, family: 1}' >"$OUT/faulty.yaml"
cd "$OUT" || exit
ask .config -d . -p ChipVendor-1-0 encode LINES.READ
printf '%s\n' chip_core::LOADS faulty::A | evq -d . --json encode - 2>&1 | grep -o 'field-overflow\|"ok": [a-z]*'
evq -d . detect Faulty-1-0 2>/dev/null || echo refused

# What does not survive the cutting of long sections is compiled whole.
printf '%s\n' 'format: 1' 'events: {A: {event: 1, doc: &title Anchored}}' 'fields: {event: 0..7}' \
    'counters: unknown' 'pmu: anchored' 'title: *title' >faulty.yaml
ask .title -d . pmus anchored | head -2

rm faulty.yaml
cp chip.yml copy.txt
evq -d . -d copy.txt encode task-clock 2>&1 | grep -c "two PMUs answer to 'chip_core'"
