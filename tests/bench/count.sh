#!/bin/sh
# Counts the instructions that an AArch64 program runs under QEMU, from its start to its end.
# usage: count.sh PAIRS PROGRAM [ARGUMENT...]   It prints the count for each pair.
pairs=$1
shift

# QEMU lists each block of code once, and then names it each time that it runs.
qemu-aarch64 -d in_asm,exec,nochain -D /dev/fd/3 "$@" 3>&1 >counted | awk -v pairs="$pairs" '
    /^IN:/ { first = "" }
    /^0x/ { if (first == "") { first = $1; sub(/^0x0*/, "", first); sub(/:/, "", first); size[first] = 0 }; size[first]++ }
    /^Trace/ { split($4, part, "/"); sub(/^0*/, "", part[2]); total += size[part[2]] }
    END { if (total == 0) exit 1; printf "%.1f\n", total / pairs }'
