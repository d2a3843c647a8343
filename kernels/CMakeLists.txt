set(CMAKE_CXX_STANDARD 17)

# The emulator's driver runs only on Linux, so a build for Windows has an emulator only if it is made there.
if(NOT WIN32 OR (MINGW AND NOT CMAKE_HOST_WIN32))
    add_subdirectory(emulator)
endif()
if(NOT WIN32)
    add_subdirectory(tracer)
endif()

# Globbed, so that a new lesson is a new folder and nothing else. The app picks files the same way when it rebuilds one.
file(GLOB_RECURSE harness_cpp CONFIGURE_DEPENDS harness/*.cpp)
file(GLOB_RECURSE lessons_cpp CONFIGURE_DEPENDS lessons/*.cpp)

# Adds to `list` one file that includes all of a folder's .cu files, since most of a compile's time goes on headers.
function(warpdesk_join_cuda_files list folder)
    file(GLOB_RECURSE includes CONFIGURE_DEPENDS "${folder}/*.cu")
    list(TRANSFORM includes REPLACE "^.+$" "#include \"\\0\"\n")
    list(JOIN includes "" includes)
    file(CONFIGURE OUTPUT ${folder}.cu CONTENT "@includes@" @ONLY)
    set(${list} ${${list}} "${CMAKE_CURRENT_BINARY_DIR}/${folder}.cu" PARENT_SCOPE)
endfunction()
warpdesk_join_cuda_files(harness_cu harness)
file(GLOB lesson_folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" lessons/*)
foreach(folder IN LISTS lesson_folders)
    warpdesk_join_cuda_files(each_lesson_cu ${folder})
endforeach()
# As one file, the lessons take half the time. A package keeps them apart, since a driver that has to compile the PTX
# does so for a whole file at once.
if(WARPDESK_LOCAL)
    warpdesk_join_cuda_files(lessons_cu lessons)
else()
    set(lessons_cu ${each_lesson_cu})
endif()

# The harness is one batch, as in users' projects, and the lessons' descriptions are another. The code that is timed
# stays apart from its callers, so that the compiler cannot leave any of it out.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(timed_cpp ${lessons_cpp})
list(FILTER timed_cpp EXCLUDE REGEX "/lesson\\.cpp$")
set_source_files_properties(${timed_cpp} ${harness_cu} ${lessons_cu} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(harness/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # the tests link the rest

# The CPU series are optimised in every build type. Setting errno would keep square roots out of vectors.
set(optimised "$<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-O3;-fno-math-errno>")
if(WARPDESK_SANITIZE) # with a check in every loop, -O3 only takes longer to compile
    string(REPLACE -O3 -O1 optimised "${optimised}")
endif()
if(MINGW) # see harness/vectorised.h
    list(APPEND optimised "-Wa,-muse-unaligned-vector-move")
elseif(MSVC) # which would warn of std::getenv
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
endif()

separate_arguments(flags NATIVE_COMMAND "${CMAKE_CUDA_FLAGS}")
list(APPEND flags ${WARPDESK_NVCC_FLAGS})
list(TRANSFORM flags REPLACE "^.+$" "R\"flag(\\0)flag\"")
list(JOIN flags ", " flags)
file(CONFIGURE OUTPUT warpdesk_build_flags.h CONTENT "#define WARPDESK_BUILD_FLAGS @flags@\n" @ONLY)

add_library(warpdesk-harness STATIC ${harness_cpp})
target_include_directories(warpdesk-harness PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(warpdesk-harness PUBLIC OpenMP::OpenMP_CXX ${CMAKE_DL_LIBS})
target_compile_options(warpdesk-harness PUBLIC ${optimised} "$<$<COMPILE_LANGUAGE:CUDA>:${WARPDESK_NVCC_FLAGS}>")
if(MSVC) # the comments are UTF-8
    target_compile_options(warpdesk-harness PUBLIC "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=/utf-8>")
endif()

add_executable(warpdesk-lessons)
target_link_libraries(warpdesk-lessons PRIVATE warpdesk-harness)
warpdesk_place(warpdesk-lessons libexec/warpdesk)

# The lessons look for FFTW at run time. Linking it as well takes it into the archive, and to other machines.
find_library(FFTW_LIBRARY libfftw3f_omp.so.3)
if(FFTW_LIBRARY)
    target_link_libraries(warpdesk-lessons PRIVATE -Wl,--push-state,--no-as-needed "${FFTW_LIBRARY}" -Wl,--pop-state)
endif()

if(WARPDESK_HAS_CUDA)
    target_sources(warpdesk-harness PRIVATE ${harness_cu})
    target_sources(warpdesk-lessons PRIVATE ${lessons_cu})
else()
    target_compile_definitions(warpdesk-harness PUBLIC WARPDESK_WITHOUT_CUDA)
endif()

if(WARPDESK_HAS_CUDA AND TARGET warpdesk-emulator) # then both have kernels to call, so their host code is the same
    target_link_libraries(warpdesk-lessons PRIVATE warpdesk-lessons-host)
else()
    target_sources(warpdesk-lessons PRIVATE ${lessons_cpp})
endif()

if(NOT TARGET warpdesk-emulator)
    return()
endif()

# The same for the emulator, with or without a toolkit. Both types share the host code.
foreach(part IN ITEMS harness lessons)
    add_library(warpdesk-${part}-host OBJECT ${${part}_cpp})
    target_include_directories(warpdesk-${part}-host PRIVATE .)
    target_compile_options(warpdesk-${part}-host PRIVATE ${optimised})
    target_link_libraries(warpdesk-${part}-host PUBLIC OpenMP::OpenMP_CXX ${CMAKE_DL_LIBS})
    warpdesk_never_sanitize(warpdesk-${part}-host)
endforeach()
set_target_properties(warpdesk-harness-host PROPERTIES EMULATED_SOURCES "${harness_cu}")

# warpdesk_emulated_program, for a program that is built on the harness.
function(warpdesk_emulated_bench name)
    get_target_property(harness_cu warpdesk-harness-host EMULATED_SOURCES)
    warpdesk_emulated_program(${name} ${ARGN} SOURCES ${harness_cu} LIBRARIES warpdesk-harness-host
        FLAGS "-I${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
endfunction()

get_target_property(emulated_types warpdesk-emulator types)
foreach(type IN LISTS emulated_types)
    # With no card to estimate for, an estimating build runs as a release build does.
    set(built_as ${type})
    set(sources ${lessons_cu})
    if(type STREQUAL "release" AND TARGET warpdesk-emu-estimate)
        set(built_as estimate)
        set(sources ${each_lesson_cu}) # or one lesson's `volatile` would leave them all less optimised than on a GPU
    endif()
    warpdesk_emulated_bench(warpdesk-lessons-emu-${type} TYPE ${built_as} FOLDER libexec/warpdesk
        SOURCES ${sources} LIBRARIES warpdesk-lessons-host)
endforeach()
