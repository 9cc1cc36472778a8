# shellcheck shell=sh
# What the tests of the compiler's input and output share. It leaves the shell in an empty folder.
# shellcheck source=tests/guards/common.sh
. "$SOURCE_DIR/tests/guards/common.sh"

PATH=$BUILD_DIR/evc:$BUILD_DIR/evq:$PATH
export samples="$SOURCE_DIR/tests/input/samples"
cd "$scratch" || exit

# Usage: refused TEXT EVC-ARGUMENT...
# evc must exit with 1 after one error, which holds the text.
refused() {
    text=$1
    shift
    status=0
    evc "$@" 2>"$scratch/said" || status=$?
    if [ "$status" != 1 ] || [ "$(grep -c ' error: ' "$scratch/said")" != 1 ] ||
        ! grep -qF -- "$text" "$scratch/said"; then
        fail "expected '$text', but evc exits with $status: $(head -n 20 "$scratch/said")"
    fi
}

# Usage: describe PMU
describe() {
    sed "s/pmu: toy/pmu: $1/" "$samples/block.yaml"
}
