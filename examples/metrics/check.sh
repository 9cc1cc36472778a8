#!/bin/sh
# Holds docs/metrics.md to what its commands print.
here=$(dirname "$0")
PATH=$(cd "${BUILD_DIR:-$here/../../build}" && pwd)/examples/metrics:$PATH
exec "$here/../tutorial/check-page" "$@" "$here/../../docs/metrics.md" "$here"
