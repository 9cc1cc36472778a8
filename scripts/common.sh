# shellcheck shell=bash
# What the README's commands share. It leaves the shell at the top of the source tree.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Installs those of these Debian packages that are missing.
need_packages() {
    local package missing=() as_root=()

    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so see to these packages yourself: $*"
        return
    fi
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    ((EUID == 0)) || as_root=(sudo)
    echo "Installing missing packages${as_root[*]:+ with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Usage: quietly COMMAND...
# Shows the end of what the command printed, only if it fails.
quietly() {
    local log status=0

    log=$("$@" 2>&1) || status=$?
    ((status == 0)) || tail -n 60 <<<"$log" >&2
    return "$status"
}

# Usage: build FOLDER [CONFIGURE-ARGUMENT]...
# The folder is configured once; after that, make keeps it up to date.
build() {
    local folder=$1 top=$PWD
    shift

    # cmocka and libpfm4 are here so that a folder which the demo configured can run the tests too.
    need_packages gcc libc6-dev make autoconf automake libtool pkgconf re2c libyaml-dev uthash-dev \
        libjansson-dev libcmocka-dev libpfm4-dev
    [[ -x configure ]] || quietly autoreconf --install
    mkdir -p "$folder"
    [[ -f $folder/Makefile ]] ||
        (cd "$folder" && "$(realpath --relative-to=. "$top")/configure" --quiet "$@")
    quietly run_make "$folder"
}

# Usage: run_make FOLDER [MAKE-ARGUMENT]...
run_make() {
    make --no-print-directory -j"$(nproc)" -C "$@"
}
