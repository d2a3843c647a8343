# The tracer is loaded into users' programs, which may bring any C++ library, and may run on an older Linux than this
# one. So it uses no C++ runtime, and leaves the C library's symbols for the loader to bind, whatever their versions.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(warpdesk-tracer MODULE ${sources})
target_include_directories(warpdesk-tracer PRIVATE ..)
target_compile_options(warpdesk-tracer PRIVATE -fno-exceptions -fno-rtti -fvisibility=hidden -U_GLIBCXX_ASSERTIONS)
target_link_options(warpdesk-tracer PRIVATE -nodefaultlibs LINKER:-z,nodelete)
target_link_libraries(warpdesk-tracer PRIVATE -Wl,--no-as-needed -l:libdl.so.2 -l:libpthread.so.0 -lgcc)
set_target_properties(warpdesk-tracer PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
warpdesk_never_sanitize(warpdesk-tracer)
warpdesk_place(warpdesk-tracer libexec/warpdesk)
# Its folder's libraries are Warpdesk's own, and must not take the place of the program's.
set_target_properties(warpdesk-tracer PROPERTIES BUILD_RPATH "" INSTALL_RPATH "")
