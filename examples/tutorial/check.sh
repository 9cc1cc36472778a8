#!/bin/sh
here=$(dirname "$0")
exec "$here/check-page" "$@" "$here/../../docs/tutorial.md" "$here"
