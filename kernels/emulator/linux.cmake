# Every type, and the driver, which is installed with its headers and libraries.
set(home libexec/warpdesk/emulator)
set(built_home "${PROJECT_BINARY_DIR}/${home}")
install(DIRECTORY "${built_home}/" DESTINATION ${home} COMPONENT app)

# Both go into users' programs, so they are static. libbacktrace comes with g++.
find_path(BOOST_CONTEXT_INCLUDE_DIR boost/context/detail/fcontext.hpp REQUIRED)
find_library(BOOST_CONTEXT_LIBRARY libboost_context.a REQUIRED)
find_library(BACKTRACE_LIBRARY libbacktrace.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
find_file(BACKTRACE_HEADER backtrace.h HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} PATH_SUFFIXES include REQUIRED)
configure_file("${BOOST_CONTEXT_LIBRARY}" "${built_home}/lib/libboost_context.a" COPYONLY)
configure_file("${BACKTRACE_LIBRARY}" "${built_home}/lib/libbacktrace.a" COPYONLY)
configure_file("${BACKTRACE_HEADER}" backtrace.h COPYONLY) # alone: its folder holds g++'s own headers

target_include_directories(warpdesk-emu-settings SYSTEM INTERFACE "${BOOST_CONTEXT_INCLUDE_DIR}")
target_compile_options(warpdesk-emu-settings INTERFACE -fPIE -ftls-model=local-exec)

file(GLOB checks CONFIGURE_DEPENDS checks/*.cpp)
add_library(warpdesk-emu-checks OBJECT ${checks})
add_library(warpdesk-emu-runtime OBJECT ${runtime} runtime/platform.cpp)
set(fibers fibers/portable.cpp)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    set(fibers fibers/x86_64.cpp)
endif()
set(unchecked types/unchecked.cpp ${fibers} $<TARGET_OBJECTS:warpdesk-emu-runtime>)
add_library(warpdesk-emu-release STATIC types/release.cpp ${unchecked})
file(GLOB estimates CONFIGURE_DEPENDS estimates/*.cpp timeline/*.cpp)
add_library(warpdesk-emu-estimate STATIC ${estimates} ../tracer/log.cpp ${unchecked})
target_include_directories(warpdesk-emu-estimate PRIVATE ..)
set(checking $<TARGET_OBJECTS:warpdesk-emu-checks> $<TARGET_OBJECTS:warpdesk-emu-runtime>)
add_library(warpdesk-emu-checked STATIC types/checked.cpp ${fibers} ${checking})
add_library(warpdesk-emu-debug STATIC types/debug.cpp ${fibers} ${checking})
foreach(library IN ITEMS runtime checks release estimate checked debug libraries)
    target_link_libraries(warpdesk-emu-${library} PRIVATE warpdesk-emu-settings)
    warpdesk_never_sanitize(warpdesk-emu-${library})
    set_target_properties(warpdesk-emu-${library} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "$<1:${built_home}/lib>")
endforeach()

set(release_wraps "-Wl,--wrap=printf,--wrap=clock,--wrap=__assert_fail")
set(debug_wraps "${release_wraps}")
foreach(name IN ITEMS memcpy memmove memset memcmp fread fwrite malloc calloc realloc free)
    string(APPEND debug_wraps ",--wrap=${name}")
endforeach()

add_executable(warpdesk-emucc ${driver})
target_include_directories(warpdesk-emucc PRIVATE .)
target_compile_definitions(warpdesk-emucc PRIVATE
    "WARPDESK_RELEASE_WRAPS=\"${release_wraps}\"" "WARPDESK_DEBUG_WRAPS=\"${debug_wraps}\"")
warpdesk_place(warpdesk-emucc libexec/warpdesk)

# Most of each file's time would go on the standard library's headers.
set(standard_headers <algorithm> <array> <atomic> <functional> <map> <memory> <optional> <string> <vector>)
target_precompile_headers(warpdesk-emucc PRIVATE ${standard_headers} <filesystem> <set>)
target_precompile_headers(warpdesk-emu-runtime PRIVATE ${standard_headers} <chrono> <mutex>)
target_precompile_headers(warpdesk-emu-libraries PRIVATE ${standard_headers} <complex> <mutex>)
target_precompile_headers(warpdesk-emu-checks REUSE_FROM warpdesk-emu-runtime)
target_precompile_headers(warpdesk-emu-estimate REUSE_FROM warpdesk-emu-runtime)

add_dependencies(warpdesk-emulator warpdesk-emucc warpdesk-emu-release warpdesk-emu-checked warpdesk-emu-debug
    warpdesk-emu-estimate warpdesk-emu-libraries)
set_target_properties(warpdesk-emulator PROPERTIES
    types "release;debug" release_wraps "${release_wraps}" estimate_wraps "${release_wraps}"
    checked_wraps "${debug_wraps}" debug_wraps "${debug_wraps}"
    driver warpdesk-emucc libraries "warpdesk-emu-libraries;${BOOST_CONTEXT_LIBRARY};${BACKTRACE_LIBRARY}")
