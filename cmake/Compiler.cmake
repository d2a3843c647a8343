find_program(CCACHE ccache)
if(CCACHE)
    # The sloppiness lets ccache work with precompiled headers. In depend mode, a miss does not preprocess twice.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros
        CCACHE_DEPEND=1 "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${CCACHE}")
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/permissive-;/Zc:preprocessor;/bigobj>")
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wshadow;-Wfloat-conversion>")
    # The window gains nothing from -O3, and the lessons set their own level.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

# The build folder has the shape of an installation, so programs find each other the same way in both.
function(warpdesk_place target folder)
    if(WIN32 AND folder MATCHES "^(bin|libexec/warpdesk)$") # at the top, where they share their DLLs
        set(folder .)
    endif()
    set_target_properties(${target} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${folder}>"
        LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${folder}>")
    cmake_parse_arguments(arg "KEEP_LINES" "COMPONENT" "" ${ARGN})
    if(NOT arg_COMPONENT)
        set(arg_COMPONENT app)
    endif()
    if(arg_KEEP_LINES) # installed as a plain file, which is never stripped
        install(PROGRAMS $<TARGET_FILE:${target}> DESTINATION ${folder} COMPONENT ${arg_COMPONENT} ${arg_UNPARSED_ARGUMENTS})
        set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
    else()
        install(TARGETS ${target} DESTINATION ${folder} COMPONENT ${arg_COMPONENT} ${arg_UNPARSED_ARGUMENTS})
    endif()
    # The programs in libexec/ are also copied to other machines, with their libraries.
    if(NOT WIN32 AND (WARPDESK_PORTABLE OR folder MATCHES "^libexec/"))
        file(RELATIVE_PATH libraries "/${folder}" "/lib")
        set_target_properties(${target} PROPERTIES BUILD_RPATH "$ORIGIN/${libraries}" INSTALL_RPATH "$ORIGIN/${libraries}")
        # An old-style RPATH also serves the libraries' own dependencies, and Qt's plug-ins.
        target_link_options(${target} PRIVATE "$<HOST_LINK:LINKER:--disable-new-dtags>")
    endif()
endfunction()
