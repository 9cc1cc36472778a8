#!/bin/sh
# The description carries its own tests, which the compiler runs.
exec "$BUILD_DIR/evc/evc" --check -Werror --no-installed-db -I "$SOURCE_DIR/db" \
    "$SOURCE_DIR/tests/fam15h/fam15h.yaml"
