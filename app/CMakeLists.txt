file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(warpdesk ${sources})
target_link_libraries(warpdesk PRIVATE warpdesk-ui warpdesk-resources)
target_precompile_headers(warpdesk PRIVATE <QtCore>)
add_dependencies(warpdesk warpdesk-probe warpdesk-agent warpdesk-lessons warpdesk-emulator warpdesk-lessons-emu-release
    warpdesk-lessons-emu-debug)
warpdesk_place(warpdesk bin)
