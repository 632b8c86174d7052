#!/bin/sh
# Prints magicboard-build as it must be in one folder, to find the runtime's sources in another.
# usage: script.sh FOLDER RUNTIME
set -eu

# The way from the first to the second goes up until the rest of it leads down.
from=$(printf '%s/' "$1" | tr -s /) to=$(printf '%s' "$2" | tr -s /) up=''
while [ -n "$from" ] && [ "${to#"$from"}" = "$to" ]; do
    from=$(printf '%s' "$from" | sed 's|[^/]*/$||') up=../$up
done
path=$(printf '%s' "$up${to#"$from"}" | sed "s/'/'\\\\''/g; s/[\\\\&|]/\\\\&/g")
sed "s|@SOURCES@|$path|" runtime/package/magicboard-build
