#!/bin/sh
# The same sources give the same bytes, whoever builds them, wherever and whenever.
. tests/support/check.sh
need gcc clang tcc s390x-linux-gnu-gcc qemu-s390x faketime localedef

# generator RUNNER COMPILER...
generator() {
    runner=$1
    shift
    "$@" "$root/gen/embed/embed.c" -o embed
    "$runner" ./embed text.c "$root"/runtime/lookup/*.h "$root"/runtime/*.[ch]
    "$@" -I"$root/gen" -I"$root/runtime" "$root"/gen/*.c "$root"/gen/layouts/*.c "$root"/runtime/common/*.c text.c -o gen
    for layout in parent compact tiny micro; do
        "$runner" ./gen --layout $layout -o generated/$layout "$root/gen/puzzles/classic.txt"
    done
    diff -r generated "$root/generated"
    set -- --standalone --prefix toy --layout tiny "$root/gen/puzzles/sicily1515.txt"
    "$runner" ./gen "$@" -o here
    "$built/magicboard-gen" "$@" -o there
    diff -r here there
}

the_committed_tables_come_back() {
    export CFLAGS=-O0 CFLAGS_FOR_BUILD=-O0
    follow regenerate
    diff -r generated "$root/generated"
}

two_builds() {
    goals='all shared dist'
    (
        umask 022
        copy_tree a
        # shellcheck disable=SC2086 # several goals
        TZ=UTC "$MAKE" -s -C a -j1 "$@" $goals
    ) &
    first=$!
    localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
    (
        umask 077
        copy_tree 'another place/b'
        # shellcheck disable=SC2086 # several goals
        LOCPATH=$PWD LC_ALL=de_DE.UTF-8 TZ=Asia/Kathmandu faketime -f +400d \
            "$MAKE" -s -C 'another place/b' -j8 BUILD=elsewhere "$@" $goals
    )
    wait $first
    for file in a/build/magicboard a/build/libmagicboard.a a/build/libmagicboard.so a/build/*.tar.gz; do
        cmp "$file" "another place/b/elsewhere/${file##*/}"
    done
}

check 'generator by gcc' generator env gcc -O2
check 'generator by clang' generator env clang -O2
check 'generator by tcc' generator env tcc
check 'generator on s390x' generator qemu-s390x s390x-linux-gnu-gcc -O2 -static
check 'regeneration' the_committed_tables_come_back
check 'two builds with -g' two_builds CFLAGS='-O2 -g'
check 'two builds of another puzzle with -g' two_builds CFLAGS=-g PUZZLE=gen/puzzles/sicily1515.txt
