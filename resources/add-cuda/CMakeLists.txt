# The CUDA files of @target@. They are compiled apart from it, so that its C++ flags never reach nvcc.
cmake_minimum_required(VERSION 3.19)
if(TARGET @id@_objects OR NOT CMAKE_CUDA_COMPILER_LOADED) # the project may add every folder that it finds
    return()
endif()

# These may have been asked for on the command line, and are meant for the C++ compiler.
foreach(suffix IN ITEMS "" _DEBUG _RELEASE _RELWITHDEBINFO _MINSIZEREL)
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION${suffix} OFF)
endforeach()
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
set(CMAKE_UNITY_BUILD OFF)

add_library(@id@_objects OBJECT)
target_sources(@id@_objects PRIVATE "@source@")

set(architectures @architectures@)
set_target_properties(@id@_objects PROPERTIES
    CUDA_ARCHITECTURES "${architectures}"
    CUDA_RUNTIME_LIBRARY @runtime@
    CUDA_SEPARABLE_COMPILATION @relocatable@
    CUDA_STANDARD @standard@
    CUDA_STANDARD_REQUIRED OFF
    COMPILE_OPTIONS ""
    LINK_LIBRARIES ""
    POSITION_INDEPENDENT_CODE ON)
set(nvcc_flags @nvcc-flags@)
set(preprocessor_flags @preprocessor-flags@)
get_target_property(sources @id@_objects SOURCES)
set_property(SOURCE ${sources} PROPERTY COMPILE_OPTIONS -std=c++@standard@ ${nvcc_flags} ${preprocessor_flags})

# Kernels are always optimised, unless -G says otherwise. CMake's own Debug does not pass it.
if(NOT MSVC)
    set(CMAKE_CUDA_FLAGS_RELEASE "@release-flags@ -DNDEBUG")
    set(CMAKE_CUDA_FLAGS_RELWITHDEBINFO "@profile-flags@ -DNDEBUG")
    set(CMAKE_CUDA_FLAGS_DEBUG "@debug-flags@")
else()
    target_compile_options(@id@_objects PRIVATE $<$<CONFIG:Debug>:-G> $<$<CONFIG:RelWithDebInfo>:-lineinfo>)
endif()

# This runs at the end of the project's top file, when the target is there.
cmake_language(DEFER DIRECTORY .. CALL @id@_attach)
function(@id@_attach)
    set(target @target@)
    set(objects @id@_objects)
    if(NOT TARGET ${target})
        return()
    endif()
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    set(libraries @link-flags@)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${libraries})
    get_target_property(is_relocatable ${objects} CUDA_SEPARABLE_COMPILATION)
    foreach(name IN ITEMS CUDA_ARCHITECTURES CUDA_RUNTIME_LIBRARY CUDA_SEPARABLE_COMPILATION)
        get_target_property(value ${objects} ${name})
        get_target_property(own ${target} ${name})
        if(NOT own OR is_relocatable) # the target then links the kernels too
            set_property(TARGET ${target} PROPERTY ${name} ${value})
        endif()
    endforeach()
    # CMake would ask the target's C++ standard of CUDA too, and stop at one that it knows no flag for.
    set(compiles_cuda_itself @compiles-cuda@)
    if(NOT compiles_cuda_itself)
        set_property(TARGET ${target} PROPERTY CUDA_STANDARD 17)
    endif()
    set(linker @link-language@) # C keeps its own linker, and the flags that go with it
    if(linker)
        set_property(TARGET ${target} PROPERTY LINKER_LANGUAGE ${linker})
    endif()
    # Should the target list these files too, it leaves them alone.
    get_target_property(sources ${objects} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
        set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
    endforeach()

    # The kernels see the target's headers and macros, and use its C runtime.
    get_target_property(folder ${target} SOURCE_DIR)
    get_directory_property(macros DIRECTORY "${folder}" COMPILE_DEFINITIONS)
    set(unfit ",|^(C|F2|T|U)(=|$)") # nvcc would split the first kind, and CUDA's headers use those names
    list(FILTER macros EXCLUDE REGEX "${unfit}")
    string(REPLACE "," "$<COMMA>" unfit "${unfit}")
    target_compile_definitions(${objects} PRIVATE ${macros}
        "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,EXCLUDE,${unfit}>")
    target_include_directories(${objects} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    get_target_property(runtime ${target} MSVC_RUNTIME_LIBRARY)
    get_directory_property(release_flags DIRECTORY "${folder}" DEFINITION CMAKE_CXX_FLAGS_RELEASE)
    if(runtime)
        set_property(TARGET ${objects} PROPERTY MSVC_RUNTIME_LIBRARY "${runtime}")
    elseif(MSVC AND release_flags MATCHES "[-/]MT")
        target_compile_options(${objects} PRIVATE -Xcompiler=/MT$<$<CONFIG:Debug>:d>)
    endif()
endfunction()
