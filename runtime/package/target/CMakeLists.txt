# A folder for one target of ours. It has the language C, which the caller's folder may lack.
# _magicboard_make_in_c adds it, and it sees the variables of the function that called that.
cmake_minimum_required(VERSION 3.12...4.0)
if(NOT CMAKE_C_COMPILER_LOADED)
    enable_language(C)
endif()

if(kind STREQUAL "program")
    _magicboard_make_program(${name} "${root}" "${folder}")
elseif(kind STREQUAL "library")
    _magicboard_make_library(${name} "${headers}" ${files})
else()
    _magicboard_make_for_package(${name} ${builder} ${files})
endif()
