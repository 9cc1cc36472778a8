#!/bin/sh
echo "skipped: the comparison with libpfm4 needs it and cmocka (Debian: libpfm4-dev, libcmocka-dev)."
exit 77
