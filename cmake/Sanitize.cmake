# With WARPDESK_SANITIZE, every target that follows runs under AddressSanitizer and UBSan, unless it is exempted.

# For what shares a process with the emulator's runtime, which has hooks of its own in the same places.
function(warpdesk_never_sanitize)
    set_target_properties(${ARGN} PROPERTIES NEVER_SANITIZED ON)
endfunction()

if(NOT WARPDESK_SANITIZE)
    return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU" OR WARPDESK_CUDA)
    message(FATAL_ERROR "WARPDESK_SANITIZE needs g++ and WARPDESK_CUDA=OFF, as in the preset “sanitize”.")
endif()

set(sanitized "$<NOT:$<BOOL:$<TARGET_PROPERTY:NEVER_SANITIZED>>>")
set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options("$<${sanitized}:${sanitizers};-O0;-g1>")
# An index past a container's end may still lie inside its allocation, where only the container can tell.
add_compile_definitions("$<${sanitized}:QT_FORCE_ASSERTS;_GLIBCXX_ASSERTIONS>")
# As a shared library beside AddressSanitizer, g++'s UBSan ignores log_path.
add_link_options("$<${sanitized}:${sanitizers};-static-libasan;-static-libubsan>")

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold HAS_GOLD_LINKER)
if(HAS_GOLD_LINKER) # several times faster on programs of this size
    add_link_options("$<${sanitized}:-fuse-ld=gold>")
endif()
