# With MAGICBOARD_INSTALL: the package for find_package, and the generator.

set(package_home "${CMAKE_INSTALL_LIBDIR}/cmake/magicboard")
set_target_properties(magicboard_sources PROPERTIES EXPORT_NAME sources)
install(EXPORT magicboard FILE magicboard-config.cmake NAMESPACE magicboard:: DESTINATION "${package_home}")

_magicboard_read_version(VERSION "${root}")
configure_file(package/magicboard-config-version.cmake.in magicboard-config-version.cmake @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/magicboard-config-version.cmake" DESTINATION "${package_home}")

# A cross build's target may have no files for a generator to write, so it gets none.
if(NOT CMAKE_CROSSCOMPILING)
    _magicboard_add_generator("${root}")
    configure_file("${root}/docs/magicboard-gen.1" magicboard-gen.1 @ONLY)
    install(TARGETS magicboard-gen RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/magicboard-gen.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
