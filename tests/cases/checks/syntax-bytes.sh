# run: sh $CASE
cd "$OUT"
: >empty.yaml
printf '# Nothing yet\n' >comment.yaml
printf 'format: 1\ntitle: Caf\351 core\n' >latin-1.yaml
printf 'format: 1\ntitle: a\000b\n' >nul.yaml
printf 'format: 1\r\ntitle: a\033[31mb\r\n' >escape.yaml
printf 'format: 1\n' | iconv -t UTF-16LE >no-mark.yaml
printf '\377\376a\000:\000\n\000\000\330b\000' >half-character.yaml
printf 'format: 1\ntitle:\302\240Toy\npmu: toy\n' >no-break.yaml
printf 'format:\302\2401\n\npmu: toy\n' >no-break-first.yaml
printf '%%TAG ! tag:toy\n---\nformat: 1\n' >tag.yaml
printf 'Name,Code\nLOADS,1\n' >table.yaml
evc --check *.yaml missing.yaml .
