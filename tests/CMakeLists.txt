# Everything here is installed only on request, into the portable archive.
set(with_tests COMPONENT tests EXCLUDE_FROM_ALL)

set(drivers libcuda.so.1 libnvidia-ml.so.1)
if(WIN32)
    set(drivers nvcuda.dll nvml.dll)
endif()
set(test_helpers faulty-lessons dropping-lessons)
foreach(name IN LISTS drivers)
    add_library(fake-${name} MODULE support/fake_driver.cpp)
    set_target_properties(fake-${name} PROPERTIES OUTPUT_NAME ${name} PREFIX "" SUFFIX "")
    warpdesk_never_sanitize(fake-${name})
    warpdesk_place(fake-${name} tests/fake-driver ${with_tests})
    list(APPEND test_helpers fake-${name})
endforeach()

if(NOT WIN32)
    add_library(fake-cupti SHARED support/fake_cupti.cpp)
    set_target_properties(fake-cupti PROPERTIES OUTPUT_NAME libcupti.so.13 PREFIX "" SUFFIX "")
    add_executable(pretend support/pretend.cpp)
    target_link_libraries(pretend PRIVATE ${CMAKE_DL_LIBS})
    foreach(helper IN ITEMS fake-cupti pretend)
        target_include_directories(${helper} PRIVATE "${PROJECT_SOURCE_DIR}")
        warpdesk_never_sanitize(${helper})
        list(APPEND test_helpers ${helper})
    endforeach()
    warpdesk_place(fake-cupti tests/fake-cupti ${with_tests})
    warpdesk_place(pretend tests ${with_tests})
endif()

# Doubles for Windows' tools. Linux only compiles them, for the linter.
add_library(fake-tool-code OBJECT support/fake_tool.cpp support/fake_msvc.cpp)
add_library(fake-wsl-code OBJECT support/fake_wsl.cpp)
foreach(name IN ITEMS tool wsl)
    target_link_libraries(fake-${name}-code PUBLIC warpdesk-core)
    target_precompile_headers(fake-${name}-code REUSE_FROM warpdesk-core)
endforeach()
if(WIN32)
    add_executable(fake-tool)
    target_link_libraries(fake-tool PRIVATE fake-tool-code)
    warpdesk_place(fake-tool tests ${with_tests})
    foreach(name IN ITEMS wsl ssh)
        add_executable(${name})
        target_link_libraries(${name} PRIVATE fake-wsl-code)
        warpdesk_place(${name} tests/fake-wsl ${with_tests})
    endforeach()
    list(APPEND test_helpers fake-tool wsl ssh)
endif()

add_executable(faulty-lessons support/faulty_lessons.cpp)
if(WARPDESK_HAS_CUDA)
    target_sources(faulty-lessons PRIVATE support/faulty_gpu_lessons.cu support/comparisons.cu)
endif()
target_link_libraries(faulty-lessons PRIVATE warpdesk-harness)
warpdesk_place(faulty-lessons tests ${with_tests})
if(NOT WIN32)
    warpdesk_emulated_bench(faulty-kernels TYPE debug FOLDER tests COMPONENT tests
        SOURCES support/faulty_gpu_lessons.cu support/comparisons.cu)
    list(APPEND test_helpers faulty-kernels)
endif()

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

file(GLOB_RECURSE samples CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" samples/*.json samples/*.log
    samples/*.ini samples/*.tar.gz samples/projects/* samples/outputs/* samples/verdicts/* samples/pasted/*
    samples/tuning/* samples/bottlenecks/* samples/tracer/*)
foreach(sample IN LISTS samples)
    configure_file(${sample} ${sample} COPYONLY)
endforeach()
install(DIRECTORY samples DESTINATION tests ${with_tests})
configure_file(../resources/translations/warpdesk_zh_CN.ts . COPYONLY)
install(FILES ../resources/translations/warpdesk_zh_CN.ts DESTINATION tests ${with_tests})
install(PROGRAMS support/run-all DESTINATION tests ${with_tests})
configure_file(support/loopback-cluster loopback-cluster COPYONLY)
install(PROGRAMS support/loopback-cluster DESTINATION tests ${with_tests})
configure_file(../kernels/tracer/cupti.h tracer/cupti.h COPYONLY)
install(FILES ../kernels/tracer/cupti.h DESTINATION tests/tracer ${with_tests})
configure_file(../cmake/Architectures.cmake . COPYONLY)
install(FILES ../cmake/Architectures.cmake DESTINATION tests ${with_tests})
configure_file(support/fake-conda fake-conda/micromamba COPYONLY)
install(PROGRAMS support/fake-conda DESTINATION tests/fake-conda RENAME micromamba ${with_tests})

# The tests' own code is much of the build, and none of their time, so it is not optimised.
add_library(test-settings INTERFACE)
target_compile_options(test-settings INTERFACE "$<$<CXX_COMPILER_ID:GNU,Clang>:-O0>")
target_link_libraries(test-settings INTERFACE warpdesk-core Qt6::Test QScintilla)

# g++ takes each file of a unity build for a header, where a field's type may not be file-local.
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>")

add_library(test-support STATIC support/support.cpp support/described_system.cpp support/test_program.cpp
    support/processes.cpp support/supervisor.cpp)
target_link_libraries(test-support PRIVATE test-settings)
target_precompile_headers(test-support PRIVATE <QtWidgets> <QtTest>)
set_target_properties(test-support PROPERTIES UNITY_BUILD ON)
set_source_files_properties(support/processes.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}") # for windows.h

# Compiles the target's sources as one file, with the tests' precompiled header.
function(warpdesk_test_code target)
    target_link_libraries(${target} PRIVATE test-support test-settings)
    target_precompile_headers(${target} REUSE_FROM test-support)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_library(test-window-support STATIC support/app.cpp support/inspection.cpp)
warpdesk_test_code(test-window-support)
target_link_libraries(test-window-support PUBLIC warpdesk-ui)

add_executable(run-keeper support/run_keeper.cpp)
warpdesk_test_code(run-keeper)
target_link_libraries(run-keeper PRIVATE warpdesk-resources)
warpdesk_place(run-keeper tests ${with_tests})

# These have the label “quick”: they compile nothing, and take a few seconds at most.
set(quick_tests base_test bottleneck_test card_test chart_test chinese_test comparison_test described_machines_test
    diagnostics_test editor_test estimated_trace_test estimated_views_test
    explain_test gallery_test harness_test job_test language_test
    lesson_views_test machine_test own_views_test profile_test project_files_test remote_settings_test run_store_test
    same_request_test search_test student_cards_test trace_file_test tuning_views_test window_test workspace_test)
add_custom_target(quick-tests)
# These start first, so that none of them is left running alone.
set(long_tests add_cuda_test bench_views_test build_test cccl_driver_test change_safety_test current_code_test
    demo_test estimated_bench_test estimated_lessons_test
    emulated_lessons_test emulated_programs_test emulator_driver_test emulator_faults_test exercises_test
    notebook_test nvcc_rules_test project_command_test project_page_test remote_test stress_test templates_test tuner_test
    verdicts_test)

# The program FOLDER-tests, which holds each FOLDER/*_test.cpp as a ctest entry of its own. With WINDOW it links ui/.
# NEEDS are the other programs that its tests start.
function(warpdesk_test_program folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW" "" "NEEDS")
    set(program ${folder}-tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    if(WIN32) # these are of sshd, of /proc and of a limit on the size of files
        list(FILTER sources EXCLUDE REGEX "/(remote|stress|no_room)_test\\.cpp$")
    endif()
    add_executable(${program} ${sources})
    warpdesk_test_code(${program})
    if(arg_WINDOW)
        target_sources(${program} PRIVATE support/window_main.cpp)
        target_link_libraries(${program} PRIVATE test-window-support)
    else()
        target_sources(${program} PRIVATE support/core_main.cpp)
    endif()
    target_link_libraries(${program} PRIVATE warpdesk-resources)
    target_include_directories(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    add_dependencies(${program} ${test_helpers} ${arg_NEEDS})
    warpdesk_place(${program} tests ${with_tests})
    set(mocs "")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        # AUTOMOC would read all of Qt's headers for each test, and compile an empty file for each program.
        add_custom_command(OUTPUT ${name}.moc DEPENDS "${source}" VERBATIM COMMAND Qt6::moc "${source}" -o ${name}.moc)
        list(APPEND mocs ${name}.moc)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder})
        if(name IN_LIST quick_tests)
            set_property(TEST ${name} APPEND PROPERTY LABELS quick)
            add_dependencies(quick-tests ${program})
        elseif(name IN_LIST long_tests)
            set_tests_properties(${name} PROPERTIES COST 100)
        endif()
    endforeach()
    add_custom_target(${program}-moc DEPENDS ${mocs})
    add_dependencies(${program} ${program}-moc)
endfunction()

foreach(helper IN ITEMS probe tracer lessons emulator lessons-emu-release lessons-emu-debug)
    if(TARGET warpdesk-${helper}) # Windows lacks some
        list(APPEND test_helpers warpdesk-${helper})
    endif()
endforeach()
warpdesk_test_program(core)
warpdesk_test_program(kernels)
warpdesk_test_program(results NEEDS warpdesk run-keeper)
warpdesk_test_program(retrofit NEEDS warpdesk)
foreach(folder IN ITEMS app project remote ui windows)
    warpdesk_test_program(${folder} WINDOW NEEDS warpdesk)
endforeach()
target_link_libraries(app-tests PRIVATE warpdesk-app)
# Linked only, since the harness's own compiler options would not match the precompiled header.
target_link_libraries(kernels-tests PRIVATE $<LINK_ONLY:warpdesk-harness>)
target_include_directories(kernels-tests PRIVATE ../kernels)
if(WIN32)
    return()
endif()
warpdesk_test_program(emulator)
target_sources(emulator-tests PRIVATE "$<FILTER:$<TARGET_OBJECTS:warpdesk-emucc>,EXCLUDE,/main\\.cpp>")
target_include_directories(emulator-tests PRIVATE ../kernels/emulator)

# The benchmark is optimised, and links the product first, so that the linker keeps optimised copies of inline code.
file(GLOB sources CONFIGURE_DEPENDS benchmark/*.cpp)
add_executable(warpdesk-benchmark ${sources})
set_target_properties(warpdesk-benchmark PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(warpdesk-benchmark PRIVATE warpdesk-ui warpdesk-core test-window-support warpdesk-resources
    Qt6::Test QScintilla)
add_dependencies(warpdesk-benchmark warpdesk ${test_helpers})
warpdesk_place(warpdesk-benchmark tests ${with_tests})

add_subdirectory(emulator)
add_subdirectory(fuzz)
