#!/bin/sh
# Every case, and scrambles at every distance, on emulated microcontrollers.
. tests/support/check.sh
. tests/targets/toolchains.sh

hashes() {
    grep -e '^answers ' -e '^scrambles '
}

expect_from_the_oracle() {
    set -- -O2 -I"$root/runtime" -I"$root/generated/parent" -I"$root/tests"
    $CC "$@" -Dmagicboard_solve=oracle_solve -c "$root/tests/targets/firmware.c"
    $CC "$@" firmware.o "$root/tests/targets/host.c" "$root/tests/support/oracle.c" \
        "$root"/runtime/*.c "$root/generated/parent/magicboard_table.c" -o host
    ./host | hashes >"$work/expected"
    same "$(wc -l <"$work/expected")" 2
}

chip() {
    same "$(emulate "$@" | hashes)" "$(cat "$work/expected")"
}

# With nothing else on the line, a call to libc or to a compiler helper would not link. -fhosted
# lets the compiler turn a loop into memcpy or memset, as it may in a user's own build.
stands_alone() {
    for level in -O0 -O1 -O2 -O3 -Os; do
        cross "$1" "$2" "$level" -fhosted -idirafter "$work/include" -nostdlib \
            -Wl,--no-gc-sections,-e,magicboard_solve -o alone.elf
    done
}

avr_refuses_the_parent_table() {
    fails cross avr parent -c
    holds err 'use the compact layout'
}

# With no C library installed, a hosted compile needs to be told where stdint.h is.
mkdir "$work/include"
echo '#include <stdint-gcc.h>' >"$work/include/stdint.h"

check 'expected hashes' expect_from_the_oracle
check 'ATmega328P' chip avr compact &
for layout in parent compact tiny; do
    for part in cortex_m0 rv32; do
        check "$part, $layout" chip $part $layout
        check "$part, $layout, -nostdlib" stands_alone $part $layout
    done
done
check 'AVR refuses the parent table' avr_refuses_the_parent_table
wait
