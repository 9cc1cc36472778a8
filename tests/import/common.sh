# shellcheck shell=sh
# What the importer's tests share. They work in $scratch, and evq reads the folder `out` there.
# shellcheck source=tests/guards/common.sh
. "$SOURCE_DIR/tests/guards/common.sh"
need jq
PATH=$PWD/evc:$PWD/evq:$PATH
cd "$scratch" || exit
cp -R "$SOURCE_DIR/tests/import" in
chmod -R u+w in

# Usage: import ARGUMENT... What it writes must compile in silence. Its words go to `said`.
import() {
    evc import "$@" -o out >said 2>&1 || fail "import $*: $(cat said)"
    evc --check -Werror --no-installed-db out/*.yaml
}

# Usage: refused STATUS ARGUMENT...
refused() {
    wanted=$1
    shift
    status=0
    evc import "$@" >said 2>&1 || status=$?
    [ "$status" -eq "$wanted" ] || fail "import $* exits with $status: $(cat said)"
}

has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2': $(cat "$1")"
}

# Usage: answer WANTED JQ-FILTER EVQ-ARGUMENT...
answer() {
    wanted=$1
    filter=$2
    shift 2
    got=$(evq -d out --json "$@" | jq -r "if .ok then [$filter] | flatten | join(\" \") else .error end")
    [ "$got" = "$wanted" ] || fail "evq $* gives '$got', not '$wanted'"
}

# Usage: encodes EVENT CONFIG [CONFIG1]
encodes() {
    answer "$2 ${3-0x0}" '.config, .config1' encode "$1"
}

# Usage: runs_on EVENT COUNTERS
runs_on() {
    answer "$2" .counters encode "$1"
}

# Usage: schedules PMU CONFIGS-OR-REFUSAL EVENT...
schedules() {
    pmu=$1
    configs=$2
    shift 2
    answer "$configs" '.events[].config' -p "$pmu" schedule "$@"
}

# Usage: detects ID PMU. evq has its built-in PMUs too, so this asks for just one.
detects() {
    answer true "any(.pmus[]; . == \"$2\")" detect "$1"
}
