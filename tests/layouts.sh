#!/bin/sh
# The library's tests in every layout, and for another puzzle. Only the library is built again.
. tests/support/check.sh

# passes TABLE
passes() {
    $CC -O1 -I"$root/runtime" -I"$root/tests" -I"$1" "$root"/runtime/*.c "$1/magicboard_table.c" \
        "$root/tests/library.c" "$root/tests/support/check.c" "$root/tests/support/oracle.c" -o library
    ./library >results
    same "$(grep -v '^ok ' results)" ''
    holds results 'ok every_case'
}

sicily() {
    "$built/magicboard-gen" --layout "$1" -o table "$root/gen/puzzles/sicily1515.txt"
    export MOVES='A 34127856 B 23418567 C 13645728'
    passes table
}

for layout in parent compact tiny micro; do
    check "$layout" passes "$root/generated/$layout"
done
check 'Sicily 1515, parent' sicily parent
check 'Sicily 1515, micro' sicily micro
