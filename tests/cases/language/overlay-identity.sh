# run: sh -e
# An overlay that keeps a PMU's name keeps its other names, title and ids, until it restates them.
say() {
    printf 'format: 1\ninclude: %s\n%b\n' "$PWD/parts/named.yaml" "$1" >"$OUT/overlay.yaml"
    evc --emit json -o "$OUT/json" "$OUT/overlay.yaml"
    cat "$OUT"/json/* | grep -oE 'roadrunner|first core|"(model|stepping)"' | xargs -d '\n' echo "$1:"
    rm -r "$OUT/json"
}
say 'pmu: acme'
say 'pmu: acme\nnames: null\ndetect: {vendor: Acme, family: 1, model: 3}'
say 'pmu: other'
