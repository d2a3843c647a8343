# CUDA on the CPU: a compiler driver, with its headers and libraries in a folder beside it.
set(CMAKE_CXX_STANDARD 17)
set(home libexec/warpdesk/emulator)
set(built_home "${PROJECT_BINARY_DIR}/${home}")

# Both go into users' programs, so they are static. libbacktrace comes with g++.
find_path(BOOST_CONTEXT_INCLUDE_DIR boost/context/detail/fcontext.hpp REQUIRED)
find_library(BOOST_CONTEXT_LIBRARY libboost_context.a REQUIRED)
find_library(BACKTRACE_LIBRARY libbacktrace.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
find_file(BACKTRACE_HEADER backtrace.h HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} PATH_SUFFIXES include REQUIRED)
configure_file("${BOOST_CONTEXT_LIBRARY}" "${built_home}/lib/libboost_context.a" COPYONLY)
configure_file("${BACKTRACE_LIBRARY}" "${built_home}/lib/libbacktrace.a" COPYONLY)
configure_file("${BACKTRACE_HEADER}" backtrace.h COPYONLY) # alone: its folder holds g++'s own headers

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" include/*.h)
foreach(header IN LISTS headers)
    configure_file(${header} "${built_home}/${header}" COPYONLY)
endforeach()
# Programs include these for things that cuda_runtime.h has.
foreach(name IN ITEMS builtin_types crt/host_defines cuda_device_runtime_api cuda_profiler_api device_atomic_functions
        device_double_functions device_functions device_types driver_functions math_functions sm_20_atomic_functions
        sm_20_intrinsics sm_30_intrinsics sm_32_atomic_functions sm_32_intrinsics sm_35_intrinsics sm_60_atomic_functions)
    file(CONFIGURE OUTPUT "${built_home}/include/${name}.h" CONTENT "#include <cuda_runtime.h>\n")
endforeach()
install(DIRECTORY "${built_home}/" DESTINATION ${home} COMPONENT app)

# A program that runs without Warpdesk needs the Findings' words inside it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS findings.json)
file(READ findings.json catalogue)
string(JSON count LENGTH "${catalogue}" findings)
set(rows "")
foreach(position RANGE 1 ${count})
    math(EXPR index "${position} - 1")
    string(JSON finding GET "${catalogue}" findings ${index})
    string(APPEND rows "Words{")
    foreach(field IN ITEMS id severity seen why remedy)
        string(JSON text GET "${finding}" ${field})
        string(APPEND rows "R\"text(${text})text\", ")
    endforeach()
    string(APPEND rows "},\n")
endforeach()
file(CONFIGURE OUTPUT findings.inc CONTENT "@rows@" @ONLY)

# With no debug information, so that gdb steps over the runtime and a Finding names the program's own line.
add_library(warpdesk-emu-settings INTERFACE)
target_include_directories(warpdesk-emu-settings INTERFACE .)
target_include_directories(warpdesk-emu-settings SYSTEM INTERFACE
    include "${CMAKE_CURRENT_BINARY_DIR}" "${BOOST_CONTEXT_INCLUDE_DIR}")
target_compile_options(warpdesk-emu-settings INTERFACE -O2 -g0 -fPIE -ftls-model=local-exec -U_FORTIFY_SOURCE)

file(GLOB runtime CONFIGURE_DEPENDS runtime/*.cpp)
file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
list(FILTER checks EXCLUDE REGEX "/unchecked\\.cpp$")
add_library(warpdesk-emu-runtime OBJECT ${runtime})
set(fastest_fibers fibers/portable.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    set(fastest_fibers fibers/x86_64.cpp)
endif()
add_library(warpdesk-emu-release STATIC checks/unchecked.cpp ${fastest_fibers} $<TARGET_OBJECTS:warpdesk-emu-runtime>)
add_library(warpdesk-emu-debug STATIC ${checks} fibers/portable.cpp $<TARGET_OBJECTS:warpdesk-emu-runtime>)
foreach(library IN ITEMS runtime release debug)
    target_link_libraries(warpdesk-emu-${library} PRIVATE warpdesk-emu-settings)
    warpdesk_never_sanitize(warpdesk-emu-${library})
    set_target_properties(warpdesk-emu-${library} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "$<1:${built_home}/lib>")
endforeach()

set(release_wraps "-Wl,--wrap=printf,--wrap=clock,--wrap=__assert_fail")
set(debug_wraps "${release_wraps}")
foreach(name IN ITEMS memcpy memmove memset memcmp fread fwrite malloc calloc realloc free)
    string(APPEND debug_wraps ",--wrap=${name}")
endforeach()

file(GLOB driver CONFIGURE_DEPENDS driver/*.cpp)
add_executable(warpdesk-emucc ${driver})
target_include_directories(warpdesk-emucc PRIVATE .)
target_compile_definitions(warpdesk-emucc PRIVATE
    "WARPDESK_RELEASE_WRAPS=\"${release_wraps}\"" "WARPDESK_DEBUG_WRAPS=\"${debug_wraps}\"")
warpdesk_place(warpdesk-emucc libexec/warpdesk)

add_custom_target(warpdesk-emulator)
add_dependencies(warpdesk-emulator warpdesk-emucc warpdesk-emu-release warpdesk-emu-debug)
set_target_properties(warpdesk-emulator PROPERTIES release_wraps "${release_wraps}" debug_wraps "${debug_wraps}")

# An ordinary executable whose .cu SOURCES the driver compiles, with FLAGS. Its host code comes from LIBRARIES.
function(warpdesk_emulated_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TYPE;FOLDER;COMPONENT" "SOURCES;LIBRARIES;FLAGS")
    set(objects "")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH source)
        file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${source}")
        string(REPLACE "../" "" relative "${relative}") # a generated source, in a build folder elsewhere
        set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}-objects/${relative}.o")
        cmake_path(GET object PARENT_PATH folder)
        file(MAKE_DIRECTORY "${folder}")
        add_custom_command(OUTPUT "${object}" DEPENDS "${source}" warpdesk-emucc DEPFILE "${object}.d" VERBATIM
            COMMAND warpdesk-emucc --emu-${arg_TYPE} -ccbin "${CMAKE_CXX_COMPILER}" ${arg_FLAGS}
                --source-root "${PROJECT_SOURCE_DIR}" -MD -MF "${object}.d" -MT "${object}" -c "${source}" -o "${object}"
            COMMENT "Building ${relative} for ${name}")
        list(APPEND objects "${object}")
    endforeach()
    add_executable(${name} ${objects})
    add_dependencies(${name} warpdesk-emulator)
    warpdesk_never_sanitize(${name})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    get_target_property(wraps warpdesk-emulator ${arg_TYPE}_wraps)
    target_link_options(${name} PRIVATE "${wraps}" -pthread)
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} "$<LINK_LIBRARY:WHOLE_ARCHIVE,warpdesk-emu-${arg_TYPE}>"
        "${BOOST_CONTEXT_LIBRARY}" "${BACKTRACE_LIBRARY}")
    set(component "")
    if(arg_COMPONENT)
        set(component COMPONENT ${arg_COMPONENT} EXCLUDE_FROM_ALL)
    endif()
    warpdesk_place(${name} ${arg_FOLDER} KEEP_LINES ${component})
endfunction()
