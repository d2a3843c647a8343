# The CUDA files of @target@. They are compiled apart from it, so that its C++ flags never reach nvcc.
CUDA_SOURCES += $$PWD/@source@
INCLUDEPATH += $$PWD

CUDA_NVCC = @nvcc@
CUDA_HOST_COMPILER = @host-compiler@
CUDA_LIBRARY_FOLDER = @library-folder@
CUDA_FLAGS = @gencode-flags@
CUDA_FLAGS += -std=c++@standard@ @nvcc-flags@ @preprocessor-flags@
CUDA_RUNTIME = @runtime@
CUDA_RELOCATABLE = @relocatable@
LIBS += @link-flags@

# A tool that is not there, as on another machine, gives way to the one on PATH.
isEmpty(CUDA_NVCC)|!exists($$CUDA_NVCC) {
    CUDA_NVCC = nvcc
    win32: CUDA_LIBRARY_FOLDER = "$$(CUDA_PATH)/lib/x64"
    else: CUDA_LIBRARY_FOLDER = $$clean_path($$system(readlink -f $(command -v nvcc))/../../lib64)
}
!isEmpty(CUDA_HOST_COMPILER):exists($$CUDA_HOST_COMPILER): CUDA_FLAGS += -ccbin $$CUDA_HOST_COMPILER

# Kernels are always optimised, unless -G says otherwise.
CONFIG(debug, debug|release) {
    CUDA_FLAGS += @debug-flags@
    CUDA_C_RUNTIME = $$find(QMAKE_CXXFLAGS_DEBUG, "^[-/]M[DT]d?$")
} else {
    CUDA_FLAGS += @release-flags@
    CUDA_C_RUNTIME = $$find(QMAKE_CXXFLAGS_RELEASE, "^[-/]M[DT]d?$")
}
msvc: CUDA_FLAGS += -Xcompiler=$$last(CUDA_C_RUNTIME)
else: CUDA_FLAGS += -Xcompiler=-fPIC

# The kernels see the project's headers and plain macros.
CUDA_COMMAND = $$shell_quote($$CUDA_NVCC)
for(flag, CUDA_FLAGS): CUDA_COMMAND += $$shell_quote($$flag)
for(folder, INCLUDEPATH): CUDA_COMMAND += $$shell_quote(-I$$absolute_path($$folder, $$_PRO_FILE_PWD_))
CUDA_MACROS = $$find(DEFINES, "^[A-Za-z0-9_=.]+$")
CUDA_MACROS -= $$find(CUDA_MACROS, "^(C|F2|T|U)(=|$)") # names that the toolkit uses
for(macro, CUDA_MACROS): CUDA_COMMAND += -D$$macro

CUDA_OUTPUT = $$OBJECTS_DIR
isEmpty(CUDA_OUTPUT): CUDA_OUTPUT = .
cuda.input = CUDA_SOURCES
cuda.output = $$CUDA_OUTPUT/${QMAKE_FILE_BASE}_cu$$first(QMAKE_EXT_OBJ)
cuda.commands = $$CUDA_COMMAND -rdc=$$CUDA_RELOCATABLE -c ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
cuda.dependency_type = TYPE_C
cuda.depends = $$PWD/cuda.pri
cuda.variable_out = OBJECTS
QMAKE_EXTRA_COMPILERS += cuda
LIBS += -L$$CUDA_LIBRARY_FOLDER
unix: LIBS += -lstdc++ # which a C linker would leave out

equals(CUDA_RELOCATABLE, true) {
    cuda.variable_out += CUDA_OBJECTS
    cuda_link.input = CUDA_OBJECTS
    cuda_link.output = $$CUDA_OUTPUT/device_link$$first(QMAKE_EXT_OBJ)
    cuda_link.commands = $$CUDA_COMMAND -dlink ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
    cuda_link.CONFIG = combine
    cuda_link.variable_out = OBJECTS
    QMAKE_EXTRA_COMPILERS += cuda_link
    LIBS += -lcudadevrt
}

equals(CUDA_RUNTIME, Shared) {
    LIBS += -lcudart
    QMAKE_RPATHDIR += $$CUDA_LIBRARY_FOLDER
} else {
    LIBS += -lcudart_static
    unix: LIBS += -ldl -lrt -lpthread
}
