#!/bin/sh
# shellcheck source=tests/guards/common.sh
. "$SOURCE_DIR/tests/guards/common.sh"
need python3

python3 -B "$SOURCE_DIR/tests/export/test_json.py"
python3 -B "$SOURCE_DIR/tests/export/test_formulas.py"
