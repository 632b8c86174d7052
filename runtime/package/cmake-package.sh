#!/bin/sh
# Prints the file by which CMake finds an installed library. It names each folder by the way there
# from its own, so that the whole installation can be moved.
#
#     cmake-package.sh PACKAGE_DIR INCLUDE_DIR LIB_DIR
set -eu
home=$(cd "$1" && pwd -P)

way_to() {
    target=$(cd "$1" && pwd -P)/ shared=$home way=
    while [ "${target#"$shared"/}" = "$target" ]; do
        shared=${shared%/*} way=../$way
    done
    printf '%s' "$way${target#"$shared"/}" | sed 's/[\\"$]/\\&/g'
}

cat <<EOF
# Written by "make install".
if(NOT TARGET magicboard::magicboard)
    get_filename_component(_magicboard_home "\${CMAKE_CURRENT_LIST_DIR}" REALPATH)
    get_filename_component(_magicboard_include "\${_magicboard_home}/$(way_to "$2")" ABSOLUTE)
    get_filename_component(_magicboard_archive "\${_magicboard_home}/$(way_to "$3")libmagicboard.a" ABSOLUTE)
    add_library(magicboard::magicboard STATIC IMPORTED)
    set_target_properties(magicboard::magicboard PROPERTIES
        IMPORTED_LOCATION "\${_magicboard_archive}"
        INTERFACE_INCLUDE_DIRECTORIES "\${_magicboard_include}")
    unset(_magicboard_home)
    unset(_magicboard_include)
    unset(_magicboard_archive)
endif()
EOF
