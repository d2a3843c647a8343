# EmuRelease alone, for the programs of this build. The driver is built for the machine that builds, and is not installed.
set(built_home "${CMAKE_CURRENT_BINARY_DIR}/native/emulator")

add_library(warpdesk-emu-release STATIC ${runtime} runtime/platform_windows.cpp types/release.cpp types/unchecked.cpp fibers/win64.cpp)
target_link_libraries(warpdesk-emu-release PRIVATE warpdesk-emu-settings)
target_link_libraries(warpdesk-emu-libraries PRIVATE warpdesk-emu-settings)
set(release_wraps "-Wl,--wrap=__mingw_vfprintf,--wrap=clock,--wrap=__imp__assert,--wrap=__emutls_get_address")

find_program(WARPDESK_NATIVE_CXX NAMES g++ clang++ c++ NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(native_driver "${CMAKE_CURRENT_BINARY_DIR}/native/warpdesk-emucc")
set(driver_objects "")
foreach(source IN LISTS driver)
    cmake_path(GET source FILENAME name)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/native/${name}.o")
    # It never links, so it needs no wraps.
    add_custom_command(OUTPUT "${object}" DEPENDS "${source}" DEPFILE "${object}.d" VERBATIM
        COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${WARPDESK_NATIVE_CXX}" -std=c++17 -O1 "-I${CMAKE_CURRENT_SOURCE_DIR}"
            "-DWARPDESK_RELEASE_WRAPS=\"\"" "-DWARPDESK_DEBUG_WRAPS=\"\""
            -MD -MF "${object}.d" -MT "${object}" -c "${source}" -o "${object}"
        COMMENT "Building driver/${name} for the native warpdesk-emucc")
    list(APPEND driver_objects "${object}")
endforeach()
add_custom_command(OUTPUT "${native_driver}" DEPENDS ${driver_objects} VERBATIM
    COMMAND "${WARPDESK_NATIVE_CXX}" ${driver_objects} -o "${native_driver}" COMMENT "Linking the native warpdesk-emucc")
add_custom_target(warpdesk-native-emucc DEPENDS "${native_driver}")

add_dependencies(warpdesk-emulator warpdesk-native-emucc warpdesk-emu-release warpdesk-emu-libraries)
# Code for Windows probes its stack anyway, and MinGW's g++ 12 can crash on being asked to as well.
set_target_properties(warpdesk-emulator PROPERTIES types release release_wraps "${release_wraps}"
    driver "${native_driver}" driver_flags -Xcompiler=-fno-stack-clash-protection libraries warpdesk-emu-libraries)
