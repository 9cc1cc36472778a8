#!/bin/sh
here=$(dirname "$0")
exec "$here/../tutorial/check-page" "$@" "$here/README.md" "$here"
