#!/bin/sh
# Prints a C table of text files, which ends with an empty row. Usage: embed.sh TABLE FOLDER FILE...
set -eu
table=$1
cd "$2"
shift 2

echo "const struct built_in_file ${table}[] = {{"
LC_ALL=C awk 'FNR == 1 { printf "%s\"%s\",\n", (NR > 1 ? "}, {" : ""), FILENAME }
    { sub(/\r$/, ""); gsub(/[\\"?]/, "\\\\&"); print "\"" $0 "\\n\"" }' "$@"
echo '}, {0}};'
