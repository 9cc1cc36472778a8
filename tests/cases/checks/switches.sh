# run: sh $CASE
# Usage: try FILE OPTION...
try() {
    file=$1
    shift
    evc --check "$@" "$file" >"$OUT/said" 2>&1
    echo "$*: $? $(grep -oE '(warning|error):|^evc: .*' "$OUT/said" | head -n 1)"
}
warns=duplicate-encoding-events.yaml
try $warns -Wall
try $warns -Werror
try $warns -Werror -Wno-error
try $warns -w
try $warns -Werror -w
try $warns -Wno-duplicate-encoding
try $warns -Werror -Wno-duplicate-encoding
try $warns -Wno-duplicate-encoding -Wduplicate-encoding
try $warns -Wno-dead-rule
try $warns -Werror=duplicate-encoding
try $warns -Werror=dead-rule
try $warns -Werror -Wno-error=duplicate-encoding
try $warns -Wno-error=duplicate-encoding -Werror
try $warns -Wno-duplicate-encodng
fails=field-overflow-event.yaml
try $fails -w
try $fails -Wno-error
try $fails -Wno-field-overflow
try $fails -Wno-error=field-overflow
evc -Werror -o "$OUT/tables" $warns 2>/dev/null || find "$OUT" -name '*.[ch]'
