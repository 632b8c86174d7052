# The generator alone. magicboard_add_library builds this for the host.
cmake_minimum_required(VERSION 3.12...4.0)
project(magicboard-gen LANGUAGES C)

file(GLOB sources *.c)
add_executable(magicboard-gen ${sources})
target_include_directories(magicboard-gen PRIVATE ../runtime)
file(STRINGS ../runtime/magicboard.h version REGEX "define MAGICBOARD_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
target_compile_definitions(magicboard-gen PRIVATE "VERSION=\"${version}\"")
target_compile_features(magicboard-gen PRIVATE c_std_99)

# The expression keeps Visual Studio and Xcode from adding a folder for the configuration.
set_target_properties(magicboard-gen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
