# The tests build these themselves, so they travel with them.
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" programs/* faults/* *.cu)
foreach(input IN LISTS inputs)
    configure_file(${input} sources/${input} COPYONLY)
endforeach()
configure_file(../benchmark/emulated_kernels.cu sources/emulated_kernels.cu COPYONLY)
install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/sources" DESTINATION tests/emulator ${with_tests})
