# Run at install time by Portable.cmake, which sets `programs`, `plugins`, `fonts` and `other_files`.
# The C and C++ libraries stay the system's: its graphics driver and name services depend on them.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins}
    PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so"
    RESOLVED_DEPENDENCIES_VAR libraries)
file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}/lib" FOLLOW_SYMLINK_CHAIN)

# Each copied file travels with its package's licence.
file(MAKE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/share/licences")
list(TRANSFORM libraries REPLACE "^.*/" "*/")
execute_process(COMMAND dpkg-query --search ${libraries} ${plugins} ${fonts} ${other_files}
    OUTPUT_VARIABLE owners COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ":[^\n]*\n" ";" packages "${owners}")
foreach(package IN LISTS packages)
    if(EXISTS "/usr/share/doc/${package}/copyright")
        file(COPY_FILE "/usr/share/doc/${package}/copyright" "${CMAKE_INSTALL_PREFIX}/share/licences/${package}")
    endif()
endforeach()
