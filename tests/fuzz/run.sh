#!/bin/sh
# Runs each fuzz target under ASan and UBSan. usage: run.sh SECONDS
# The corpus, and any input that fails, stay in the build folder.
out=$BUILD/checks/fuzz
. tests/support/check.sh
need clang
set -e
seconds=$1 targets='pairs answers puzzle'
sanitize='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

mkdir -p "$out/pairs" "$out/answers" "$out/puzzle"
for option in 0 1 2 3; do
    printf '%s!title\n\370\370\370\371\371 1234/8765,1 2 3 4 5 6 7 8 # x\r\n\372\372\373\373' $option \
        >"$out/pairs/seed$option"
done
printf '!BA\r\n\nBBB\nABBBCABBBCBBBCBCABCBBB\n' >"$out/answers/seed"
cp gen/puzzles/* "$out/puzzle"

# Building this one test builds every object that a target needs. Tracing comparisons would halve
# the speed, and the dictionary already has what they would find.
objects=$work/build/obj
"$MAKE" -s -j2 BUILD="$work/build" CC=clang \
    CFLAGS="$sanitize -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp" \
    "$objects/tests/generator"
rm "$objects/tests/generator.o"

status=0
for target in $targets; do
    # shellcheck disable=SC2046,SC2086 # several flags and objects
    clang $sanitize -fsanitize=fuzzer -pthread -Iruntime -Igen -Itests "tests/fuzz/$target.c" \
        $(find "$objects" -name '*.o') -o "$out/fuzz-$target"
    "$out/fuzz-$target" -seed=1430 -max_total_time="$seconds" -max_len=512 -timeout=20 \
        -dict=tests/fuzz/dictionary -artifact_prefix="$out/" "$out/$target" 2>"$out/$target.log" &
    echo $! >"$work/$target.pid"
done
for target in $targets; do
    if wait "$(cat "$work/$target.pid")"; then
        echo "$target: $(tail -n 1 "$out/$target.log")"
    else
        tail -n 40 "$out/$target.log"
        status=1
    fi
done
exit $status
