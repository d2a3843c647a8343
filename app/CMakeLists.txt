file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(warpdesk-app STATIC ${sources})
target_link_libraries(warpdesk-app PUBLIC warpdesk-ui)
warpdesk_unity_build(warpdesk-app)

add_executable(warpdesk WIN32 main.cpp)
target_link_libraries(warpdesk PRIVATE warpdesk-app warpdesk-resources)
warpdesk_place(warpdesk bin)
foreach(helper IN ITEMS probe agent tracer lessons emulator lessons-emu-release lessons-emu-debug)
    if(TARGET warpdesk-${helper}) # Windows lacks some
        add_dependencies(warpdesk warpdesk-${helper})
    endif()
endforeach()

if(WIN32)
    # A prompt does not wait for a windowed program, and tries warpdesk.com first: the same program, with a console.
    add_executable(warpdesk-console main.cpp)
    set_target_properties(warpdesk-console PROPERTIES OUTPUT_NAME warpdesk SUFFIX .com PDB_NAME warpdesk-console)
    target_link_libraries(warpdesk-console PRIVATE warpdesk-app warpdesk-resources)
    warpdesk_place(warpdesk-console bin)
    add_dependencies(warpdesk warpdesk-console)

    enable_language(RC)
    configure_file(../resources/windows/warpdesk.rc.in warpdesk.rc @ONLY)
    foreach(program IN ITEMS warpdesk warpdesk-console)
        target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/warpdesk.rc")
        target_link_options(${program} PRIVATE "$<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>") # the .rc file has it
    endforeach()
endif()
