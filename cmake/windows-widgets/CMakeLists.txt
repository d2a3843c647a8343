# QCustomPlot and QScintilla for scripts/windows-libraries, from the sources in QCUSTOMPLOT and QSCINTILLA.
cmake_minimum_required(VERSION 3.25)
project(WindowsWidgets LANGUAGES CXX)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
set(CMAKE_AUTOMOC ON)
link_libraries(Qt6::Widgets Qt6::PrintSupport)
add_compile_options(-w)

add_library(QCustomPlotQt6 SHARED "${QCUSTOMPLOT}/qcustomplot.cpp")
target_compile_definitions(QCustomPlotQt6 PRIVATE QCUSTOMPLOT_COMPILE_LIBRARY)

# Of over a hundred lexers, the editor uses one.
file(READ "${QSCINTILLA}/scintilla/src/Catalogue.cpp" catalogue)
string(REGEX REPLACE "LINK_LEXER\\(lm[A-Za-z0-9_]+\\)" "LINK_LEXER(lmCPP)" catalogue "${catalogue}")
string(REGEX REPLACE "(\tLINK_LEXER\\(lmCPP\\);\n)+" "LINK_LEXER(lmCPP);\n" catalogue "${catalogue}")
file(CONFIGURE OUTPUT OneLexer.cpp CONTENT "@catalogue@" @ONLY)
file(GLOB sources "${QSCINTILLA}/src/*.cpp" "${QSCINTILLA}/src/*.h" "${QSCINTILLA}/src/Qsci/*.h"
    "${QSCINTILLA}/scintilla/src/*.cpp" "${QSCINTILLA}/scintilla/lexlib/*.cpp")
list(FILTER sources EXCLUDE REGEX "/(Catalogue|qscilexer[a-z0-9]+)\\.(cpp|h)$")
add_library(qscintilla2_qt6 STATIC ${sources} OneLexer.cpp "${QSCINTILLA}/scintilla/lexers/LexCPP.cpp"
    "${QSCINTILLA}/src/qscilexercpp.cpp" "${QSCINTILLA}/src/Qsci/qscilexercpp.h")
target_include_directories(qscintilla2_qt6 PRIVATE "${QSCINTILLA}/src" "${QSCINTILLA}/scintilla/include"
    "${QSCINTILLA}/scintilla/lexlib" "${QSCINTILLA}/scintilla/src")
target_compile_definitions(qscintilla2_qt6 PRIVATE SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)

install(TARGETS QCustomPlotQt6 qscintilla2_qt6)
install(FILES "${QCUSTOMPLOT}/qcustomplot.h" DESTINATION include)
install(DIRECTORY "${QSCINTILLA}/src/Qsci" DESTINATION include)
