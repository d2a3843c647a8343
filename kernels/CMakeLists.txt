set(CMAKE_CXX_STANDARD 17)

# Globbed, so that a new lesson is a new folder and nothing else. The app picks files the same way when it rebuilds one.
set(patterns *.cpp)
if(WARPDESK_HAS_CUDA)
    list(APPEND patterns *.cu)
endif()
list(TRANSFORM patterns PREPEND harness/ OUTPUT_VARIABLE harness_patterns)
list(TRANSFORM patterns PREPEND lessons/ OUTPUT_VARIABLE lesson_patterns)
file(GLOB_RECURSE harness_sources CONFIGURE_DEPENDS ${harness_patterns})
file(GLOB_RECURSE lesson_sources CONFIGURE_DEPENDS ${lesson_patterns})

separate_arguments(flags NATIVE_COMMAND "${CMAKE_CUDA_FLAGS}")
list(APPEND flags ${WARPDESK_NVCC_FLAGS})
list(TRANSFORM flags REPLACE "^.+$" "R\"flag(\\0)flag\"")
list(JOIN flags ", " flags)
file(CONFIGURE OUTPUT warpdesk_build_flags.h CONTENT "#define WARPDESK_BUILD_FLAGS @flags@\n" @ONLY)

add_library(warpdesk-harness STATIC ${harness_sources})
target_include_directories(warpdesk-harness PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(warpdesk-harness PUBLIC OpenMP::OpenMP_CXX)
# The CPU series are optimised in every build type.
target_compile_options(warpdesk-harness PUBLIC
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-O3>"
    "$<$<COMPILE_LANGUAGE:CUDA>:${WARPDESK_NVCC_FLAGS}>")
if(NOT WARPDESK_HAS_CUDA)
    target_compile_definitions(warpdesk-harness PUBLIC WARPDESK_WITHOUT_CUDA)
endif()

add_executable(warpdesk-lessons ${lesson_sources})
target_link_libraries(warpdesk-lessons PRIVATE warpdesk-harness)
warpdesk_place(warpdesk-lessons libexec/warpdesk)
