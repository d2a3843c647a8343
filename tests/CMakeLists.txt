# Everything here is installed only on request, into the portable archive.
set(with_tests COMPONENT tests EXCLUDE_FROM_ALL)

foreach(name IN ITEMS cuda nvidia-ml)
    add_library(fake-${name} MODULE support/fake_driver.cpp)
    set_target_properties(fake-${name} PROPERTIES OUTPUT_NAME ${name} SUFFIX .so.1)
    warpdesk_never_sanitize(fake-${name})
    warpdesk_place(fake-${name} tests/fake-driver ${with_tests})
endforeach()

add_executable(faulty-lessons support/faulty_lessons.cpp)
if(WARPDESK_HAS_CUDA)
    target_sources(faulty-lessons PRIVATE support/faulty_gpu_lessons.cu)
endif()
target_link_libraries(faulty-lessons PRIVATE warpdesk-harness)
warpdesk_place(faulty-lessons tests ${with_tests})
warpdesk_emulated_bench(faulty-kernels TYPE debug FOLDER tests COMPONENT tests SOURCES support/faulty_gpu_lessons.cu)

# The lessons' own objects, so that nothing is compiled again.
get_target_property(lesson_objects warpdesk-lessons-emu-release SOURCES)
get_target_property(lesson_libraries warpdesk-lessons-emu-release LINK_LIBRARIES)
get_target_property(lesson_options warpdesk-lessons-emu-release LINK_OPTIONS)
list(FILTER lesson_libraries EXCLUDE REGEX "^::@")
add_executable(dropping-lessons support/dropping_uploads.cpp)
add_dependencies(dropping-lessons warpdesk-lessons-emu-release)
target_link_libraries(dropping-lessons PRIVATE ${lesson_objects} ${lesson_libraries})
target_link_options(dropping-lessons PRIVATE ${lesson_options} LINKER:--wrap=cudaMemcpy)
warpdesk_never_sanitize(dropping-lessons)
warpdesk_place(dropping-lessons tests ${with_tests})

add_library(test-support STATIC support/support.cpp support/described_system.cpp support/inspection.cpp
    support/processes.cpp)
target_link_libraries(test-support PUBLIC warpdesk-ui Qt6::Test QScintilla)
target_precompile_headers(test-support PRIVATE <QtWidgets> <QtTest>)

file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" samples/*.json samples/*.log
    samples/*.ini samples/projects/*)
foreach(sample IN LISTS samples)
    configure_file(${sample} ${sample} COPYONLY)
endforeach()
install(DIRECTORY samples DESTINATION tests ${with_tests})
configure_file(../resources/translations/warpdesk_zh_CN.ts . COPYONLY)
install(FILES ../resources/translations/warpdesk_zh_CN.ts DESTINATION tests ${with_tests})
install(PROGRAMS support/run-all DESTINATION tests ${with_tests})
configure_file(support/loopback-cluster loopback-cluster COPYONLY)
install(PROGRAMS support/loopback-cluster DESTINATION tests ${with_tests})
configure_file(support/fake-conda fake-conda/micromamba COPYONLY)
install(PROGRAMS support/fake-conda DESTINATION tests/fake-conda RENAME micromamba ${with_tests})

# The tests' own code is most of the build, and none of their time, so it is not optimised.
set(unoptimised "$<$<CXX_COMPILER_ID:GNU,Clang>:-O0>")
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_library(test-headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp")
target_link_libraries(test-headers PRIVATE test-support)
target_compile_options(test-headers PRIVATE ${unoptimised})
target_precompile_headers(test-headers PRIVATE <QtWidgets> <QtTest>)

function(warpdesk_test_program name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test-support warpdesk-resources)
    add_dependencies(${name} warpdesk faulty-lessons faulty-kernels dropping-lessons fake-cuda fake-nvidia-ml)
    warpdesk_place(${name} tests ${with_tests})
endfunction()

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    warpdesk_test_program(${name} "${source}")
    target_compile_options(${name} PRIVATE ${unoptimised})
    target_precompile_headers(${name} REUSE_FROM test-headers)
    add_test(NAME ${name} COMMAND ${name})
endforeach()
# Linked only, since the harness's own compiler options would not match the precompiled header.
target_link_libraries(harness_test PRIVATE $<LINK_ONLY:warpdesk-harness>)
target_include_directories(harness_test PRIVATE ../kernels)
target_sources(emulator_driver_test PRIVATE "$<FILTER:$<TARGET_OBJECTS:warpdesk-emucc>,EXCLUDE,/main\\.cpp>")
target_include_directories(emulator_driver_test PRIVATE ../kernels/emulator)

warpdesk_test_program(warpdesk-benchmark benchmark/main.cpp)
target_precompile_headers(warpdesk-benchmark REUSE_FROM test-support)
target_sources(warpdesk-benchmark PRIVATE
    benchmark/window_benchmark.cpp benchmark/gpu_benchmark.cpp benchmark/emulator_benchmark.cpp
    benchmark/doctor_benchmark.cpp benchmark/project_benchmark.cpp benchmark/retrofit_benchmark.cpp
    benchmark/ladder_benchmark.cpp benchmark/classroom_benchmark.cpp)

add_subdirectory(emulator)
add_subdirectory(fuzz)
