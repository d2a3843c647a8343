# Turns on CUDA for the target @target@. Its sources and flags are in CMakeLists.txt, beside this file.
include_guard(GLOBAL)

# A tool that is not there, as on another machine, gives way to the one on PATH.
set(@id@_nvcc @nvcc@)
set(@id@_host_compiler @host-compiler@)
set(@id@_libraries @unsearched-library-folder@) # where this nvcc's runtime is, if it does not look there
if(EXISTS "${@id@_nvcc}" AND NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
    set(CMAKE_CUDA_COMPILER "${@id@_nvcc}")
endif()
if(EXISTS "${@id@_host_compiler}" AND NOT CMAKE_CUDA_HOST_COMPILER AND NOT DEFINED ENV{CUDAHOSTCXX})
    set(CMAKE_CUDA_HOST_COMPILER "${@id@_host_compiler}")
endif()
if(EXISTS "${@id@_libraries}")
    set(ENV{LIBRARY_PATH} "${@id@_libraries}:$ENV{LIBRARY_PATH}")
    link_directories("${@id@_libraries}")
endif()

enable_language(CUDA)
add_subdirectory("${CMAKE_CURRENT_LIST_DIR}" @id@_build EXCLUDE_FROM_ALL)
