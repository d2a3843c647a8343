# CUDA on the CPU: a compiler driver, with its headers and libraries in a folder beside it.
set(CMAKE_CXX_STANDARD 17)

# With no debug information, so that gdb steps over the runtime and a Finding names the program's own line.
add_library(warpdesk-emu-settings INTERFACE)
target_include_directories(warpdesk-emu-settings INTERFACE .)
target_include_directories(warpdesk-emu-settings SYSTEM INTERFACE include "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(warpdesk-emu-settings INTERFACE -O2 -g0 -U_FORTIFY_SOURCE)

file(GLOB runtime CONFIGURE_DEPENDS runtime/*.cpp)
list(FILTER runtime EXCLUDE REGEX "/platform[a-z_]*\\.cpp$")
file(GLOB driver CONFIGURE_DEPENDS driver/*.cpp)

# Apart, so that a program links only the ones that it calls. Unfused, their results are the same on every processor.
file(GLOB libraries CONFIGURE_DEPENDS libraries/*.cpp)
add_library(warpdesk-emu-libraries STATIC ${libraries})
target_compile_options(warpdesk-emu-libraries PRIVATE -ffp-contract=off -fno-math-errno)

# Each of these makes the libraries and the driver. It sets `built_home`, and these properties of warpdesk-emulator:
# types (those that the lessons are built as), TYPE_wraps, driver, driver_flags and libraries.
add_custom_target(warpdesk-emulator)
if(WIN32)
    include(windows.cmake)
else()
    include(linux.cmake)
endif()
include(cccl.cmake OPTIONAL)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" include/*)
foreach(header IN LISTS headers)
    configure_file(${header} "${built_home}/${header}" COPYONLY)
endforeach()
# Programs include these for things that cuda_runtime.h has.
foreach(name IN ITEMS builtin_types crt/host_defines cuda_device_runtime_api cuda_profiler_api device_atomic_functions
        device_double_functions device_functions device_types driver_functions math_functions sm_20_atomic_functions
        sm_20_intrinsics sm_30_intrinsics sm_32_atomic_functions sm_32_intrinsics sm_35_intrinsics sm_60_atomic_functions)
    file(CONFIGURE OUTPUT "${built_home}/include/${name}.h" CONTENT "#include <cuda_runtime.h>\n")
endforeach()
# Toolkits before CUDA 12.9 have these outside nvtx3/ too.
foreach(name IN ITEMS nvToolsExt nvToolsExtCuda nvToolsExtCudaRt)
    file(CONFIGURE OUTPUT "${built_home}/include/${name}.h" CONTENT "#include <nvtx3/${name}.h>\n")
endforeach()

# A program that runs without Warpdesk needs the Findings' words inside it.
file(GLOB catalogues CONFIGURE_DEPENDS findings*.json)
set(rows "")
foreach(file IN LISTS catalogues)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
file(READ "${file}" catalogue)
string(JSON count LENGTH "${catalogue}" findings)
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
endforeach()
file(CONFIGURE OUTPUT findings.inc CONTENT "@rows@" @ONLY)

# An ordinary executable whose .cu SOURCES the driver compiles, with FLAGS. Its host code comes from LIBRARIES.
function(warpdesk_emulated_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "TYPE;FOLDER;COMPONENT" "SOURCES;LIBRARIES;FLAGS")
    foreach(property IN ITEMS driver driver_flags libraries)
        get_property(${property} TARGET warpdesk-emulator PROPERTY ${property})
    endforeach()
    set(objects "")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(ABSOLUTE_PATH source)
        file(RELATIVE_PATH relative "${PROJECT_SOURCE_DIR}" "${source}")
        string(REPLACE "../" "" relative "${relative}") # a generated source, in a build folder elsewhere
        set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}-objects/${relative}.o")
        cmake_path(GET object PARENT_PATH folder)
        file(MAKE_DIRECTORY "${folder}")
        add_custom_command(OUTPUT "${object}" DEPENDS "${source}" "${driver}" DEPFILE "${object}.d" VERBATIM
            COMMAND "${driver}" --emu-${arg_TYPE} -ccbin "${CMAKE_CXX_COMPILER}" ${driver_flags} ${arg_FLAGS}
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
        ${libraries})
    set(component "")
    if(arg_COMPONENT)
        set(component COMPONENT ${arg_COMPONENT} EXCLUDE_FROM_ALL)
    endif()
    warpdesk_place(${name} ${arg_FOLDER} KEEP_LINES ${component})
endfunction()
