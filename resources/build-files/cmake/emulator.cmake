@if runtime
# The presets whose names start with emu. Warpdesk's emulator goes in front of the C++ compiler, and builds kernels for the CPU.
if(NOT EXISTS "${EMULATOR}")
    message(FATAL_ERROR "The emulator is not at ${EMULATOR}. Build this project once in Warpdesk, or mend settings.cmake.")
endif()
set(CMAKE_CXX_COMPILER_LAUNCHER "${EMULATOR}" --emu-${EMULATE} -forward-unknown-to-host-compiler ${EMULATOR_FLAGS} -ccbin)
set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
set(CMAKE_CXX_FLAGS_RELEASE -O3) # assert stays on, as it does in kernels on a GPU
set_source_files_properties(${gpu_sources} PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "-x;cu")
# Make does not see a change in a launcher's flags.
set_source_files_properties(${cpu_sources} ${gpu_sources} PROPERTIES OBJECT_DEPENDS "${CMAKE_SOURCE_DIR}/settings.cmake")
@end
