#!/bin/sh
# The real program, with its standard files set up in odd ways.
. tests/support/check.sh
PATH=$built:$PATH

# The limit on file size ends the run if the program does read its own output.
# shellcheck disable=SC2094 # reading and writing one file is the point
its_own_output_is_refused() {
    printf '12345678 82754631\nbad\n' >file
    cp file before
    exits 3 sh -c 'ulimit -f 100; magicboard --format lines file >>file'
    holds err 'file: the output goes to this file too'
    exits 3 sh -c 'ulimit -f 100; magicboard --format lines <file >>file'
    exits 3 sh -c 'ulimit -f 100; magicboard judge before file >>file'
    cmp file before
    exits 3 sh -c 'ulimit -f 100; magicboard --format lines file 2>>file'
    magicboard </dev/null >/dev/null
}

closed_stdin_is_an_error() {
    echo 12345678 82754631 >in
    exits 3 magicboard in - <&-
    same "$(cat out)" AC
    holds err '<stdin>: cannot read'
    exits 3 magicboard judge in - <&-
}

a_file_may_be_named_like_a_board() {
    echo 12345678 82754631 >12345678.0
    same "$(magicboard 12345678.0)" AC
}

a_file_named_help_is_read() {
    echo 12345678 82754631 | tee solve >help
    same "$("$built/magicboard" help solve | xargs)" 'AC AC'
}

for test in a_file_named_help_is_read its_own_output_is_refused closed_stdin_is_an_error a_file_may_be_named_like_a_board; do
    check $test $test
done
