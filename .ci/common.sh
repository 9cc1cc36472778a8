# shellcheck shell=bash
# What the steps share. They keep their files under build/ci.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

shared=${SHARED:-../shared}
mkdir -p build/ci

# These suites need no import.
suites=(core classic today rules-perf rules-intel rules-arm attr typed metrics)

# Rows that are wrong, each with the reason.
wrong_rows=(
    classic/rules.tsv:25 # It expects the fallback for a Core 2, which is described now
    metrics-perf/values.tsv:934 # The space in its metric's name makes two arguments of it
)

# Usage: [EVQ=PROGRAM] conformance SUITE [RUNNER-ARGUMENT]...
conformance() {
    local suite=$1
    shift
    need_packages python3
    echo "$suite${*:+ with $*}"
    python3 "$shared/conformance/run" --evq "${EVQ:-build/evq/evq}" "${wrong_rows[@]/#/--skip=}" \
        "$@" "$shared/conformance/$suite"
}

# Usage: [EVQ=PROGRAM] every_suite [RUNNER-ARGUMENT]...
every_suite() {
    local suite status=0

    for suite in "${suites[@]}"; do
        conformance "$suite" "$@" || status=1
    done
    return "$status"
}

# Usage: [EVQ=PROGRAM] every_suite_both_ways
# On the built-in tables and, at the same time, through the compiler's evaluator.
every_suite_both_ways() {
    local status=0

    need_packages python3
    every_suite --db db >build/ci/evaluated.txt 2>&1 &
    every_suite || status=1
    wait $! || status=1
    cat build/ci/evaluated.txt
    return "$status"
}

# Usage: keep_descriptions SOURCE-TREE NAME...
# Deletes the rest of a copy's db/*.yaml, for a step that is not about them.
keep_descriptions() {
    local file

    for file in "$1"/db/*.yaml; do
        [[ " ${*:2} " == *" $(basename "$file" .yaml) "* ]] || rm "$file"
    done
}

# Unpacks a folder of Linux's source once, and prints where it is.
linux_source() {
    local top=build/ci/linux-source-6.12

    if [[ ! -e $top/$1/.unpacked ]]; then
        need_packages linux-source-6.12 xz-utils >&2
        tar -xf /usr/src/linux-source-6.12.tar.xz -C build/ci "linux-source-6.12/$1" || return
        touch "$top/$1/.unpacked"
    fi
    echo "$top/$1"
}

# The project's files that match these patterns, apart from test inputs, which may be broken on purpose.
project_files() {
    git ls-files --cached --others --exclude-standard -- "$@" ':!tests/cases' ':!tests/input/samples' ':!tests/fuzz/*/*'
}

# The project's files whose first line matches a pattern.
scripts_starting() {
    project_files . | xargs -d '\n' grep -HInE -m1 "$1" | sed -n 's/^\([^:]*\):1:.*/\1/p'
}
