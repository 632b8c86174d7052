#!/bin/sh
# The program on other processors, systems, compilers and C libraries.
. tests/support/check.sh
need s390x-linux-gnu-gcc qemu-s390x clang ld.lld qemu-aarch64 x86_64-w64-mingw32-gcc tcc musl-gcc g++ nm
strict='-O2 -Wpedantic -Wconversion -Werror'

# All that a run prints, for comparing with this machine's.
exercise() {
    "$@" cases --all --seed 5 >pairs
    cat pairs
    "$@" pairs
    "$@" --length <pairs
    "$@" verify
    printf '\377\3761\0002\0003\0004\0/\0008\0007\0006\0005\0 \0\351\0' | "$@" 2>&1 || echo "status $?"
}

expect_from_this_machine() {
    make_root all "$PWD/build/obj/tests/bench/textbook"
    exercise build/magicboard >"$work/expected"
    build/obj/tests/bench/textbook <pairs >answers
    build/magicboard pairs | cmp - answers
}

# foreign EMULATOR VARIABLE...
foreign() {
    emulator=$1
    shift
    make_root CFLAGS="$strict" LDFLAGS=-static "$@"
    exercise "$emulator" build/magicboard | cmp - "$work/expected"
}

native() {
    make_root test TESTS='library shapes input faults' "$@"
}

windows() {
    make_root CC=x86_64-w64-mingw32-gcc CFLAGS="$strict"
    same "$(head -c 2 build/magicboard.exe)" MZ
    # shellcheck disable=SC2086 # several flags
    x86_64-w64-mingw32-gcc -std=c99 $strict -I"$root/runtime" "$root"/gen/*.c -o generator.exe
}

from_cxx() {
    make_root lib
    g++ -std=c++98 -Wall -Wextra -Wpedantic -Werror -I"$root/runtime" -I"$root/generated/parent" \
        -x c++ "$root/runtime/examples/solve.c" -x none build/libmagicboard.a -o solve
    same "$(./solve 12345678 82754631)" AC
}

symbols() {
    make_root lib shared LAYOUT="$1"
    nm build/libmagicboard.a | grep ' [A-Za-z] ' >all
    holds all ' T magicboard_solve'
    same "$(grep -v -e ' [tr] ' -e ' [TRU] magicboard_' all)" '' # so nothing writable, either
    same "$(nm -D --defined-only build/libmagicboard.so | sed 's/.* magicboard_//' | tr '\n' ' ')" \
        'apply distance next_move scramble solve strerror undo '
}

check 'this machine' expect_from_this_machine
check 's390x' foreign qemu-s390x CC=s390x-linux-gnu-gcc
check 'AArch64' foreign qemu-aarch64 CC='clang --target=aarch64-linux-gnu' LAYOUT=compact \
    LDFLAGS='-static -fuse-ld=lld'
check 'Windows' windows
check 'tcc' native CC=tcc CC_FOR_BUILD=tcc
check 'musl' native CC=musl-gcc LAYOUT=compact
check 'C++' from_cxx
check 'symbols, parent' symbols parent
check 'symbols, compact' symbols compact
