# shellcheck shell=sh
# What the guards share. `make check` sets SOURCE_DIR, BUILD_DIR and CC.
set -eu
export LC_ALL=C

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$BUILD_DIR" || exit

fail() {
    echo "$*" >&2
    exit 1
}

# Skips the test unless all these programs are installed.
need() {
    for program; do
        if ! command -v "$program" >/dev/null; then
            echo "skipped: $program is not installed"
            exit 77
        fi
    done
}

# Passes on a sample of its lines, which are about PMUs, or with EVERY_PMU set, all of them.
sample() {
    awk -v every="${EVERY_PMU:-}" 'every != "" || NR % 32 == 1 || /\/(power5p|sapphirerapids)\./'
}

# A sample of the PMUs' generated files that end in this letter, relative to the build folder.
generated() {
    grep "\.$1\$" generated/outputs | grep -v /evc-db.c | sample
}

# Fails with a message unless the file is empty.
expect_none() {
    [ ! -s "$1" ] || fail "$2: $(cat "$1")"
}

# Usage: link_program PROGRAM OBJECT...
# Links as the build does, with the runtime and whatever is needed of the shipped tables.
link_program() {
    # shellcheck disable=SC2086
    "$BUILD_DIR/libtool" --silent --tag=CC --mode=link $CC $LINK_FLAGS -o "$@" \
        "$BUILD_DIR/generated/libtables.la" "$BUILD_DIR/runtime/libruntime.la"
}
