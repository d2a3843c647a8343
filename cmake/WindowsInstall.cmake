# What the Windows zip has beside Warpdesk's programs. With MSVC, windeployqt adds the libraries.
install(FILES README.md LICENSE DESTINATION . COMPONENT app)
install(FILES kernels/LICENSE DESTINATION licences RENAME warpdesk-kernels COMPONENT app)
install(DIRECTORY docs DESTINATION . COMPONENT app)
if(NOT WARPDESK_MINGW_PREFIX)
    return()
endif()

# Also in the build folder, so that its programs run where they are.
function(warpdesk_bring folder component)
    file(COPY ${ARGN} DESTINATION "${PROJECT_BINARY_DIR}/${folder}")
    install(FILES ${ARGN} DESTINATION ${folder} COMPONENT ${component})
endfunction()

set(libraries Qt6Core Qt6Gui Qt6Widgets Qt6PrintSupport libQCustomPlotQt6 libfftw3f)
list(TRANSFORM libraries REPLACE "^.+$" "${WARPDESK_MINGW_PREFIX}/bin/\\0.dll")
foreach(name IN ITEMS libstdc++-6 libgcc_s_seh-1 libgomp-1 libwinpthread-1)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}.dll OUTPUT_VARIABLE path
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND libraries "${path}")
endforeach()
warpdesk_bring(. app ${libraries})
warpdesk_bring(platforms app "${WARPDESK_MINGW_PREFIX}/plugins/platforms/qwindows.dll")
warpdesk_bring(translations app "${QT_HOST_PATH}/share/qt6/translations/qtbase_zh_CN.qm")
file(GLOB licences "${WARPDESK_MINGW_PREFIX}/licences/*")
install(FILES ${licences} DESTINATION licences COMPONENT app)
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME gcc COMPONENT app)
install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64 COMPONENT app)

if(WARPDESK_TESTS)
    warpdesk_bring(tests tests ${libraries} "${WARPDESK_MINGW_PREFIX}/bin/Qt6Test.dll")
    warpdesk_bring(tests/platforms tests "${WARPDESK_MINGW_PREFIX}/plugins/platforms/qwindows.dll")
    warpdesk_bring(tests/translations tests "${QT_HOST_PATH}/share/qt6/translations/qtbase_zh_CN.qm")
endif()
