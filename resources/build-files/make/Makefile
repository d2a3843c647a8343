# "make" builds the default type below, "make TYPE=debug" another, and "make clean" removes them all.
TYPE = @default-type@
include settings.mk

# Kernels are always optimised, unless -G says otherwise.
FLAGS_release = @release-flags@
FLAGS_profile = @profile-flags@
FLAGS_debug = @debug-flags@
@if runtime
FLAGS_emu-release = --emu-release
FLAGS_emu-checked = --emu-checked
FLAGS_emu-debug = --emu-debug
@end
ifndef FLAGS_$(TYPE)
$(error There is no build type "$(TYPE)". README.md lists them)
endif

# Gives a tool's path if the tool is there, and otherwise nothing.
found = $(if $(1),$(if $(shell command -v $(1)),$(1)))
ccbin = $(if $(call found,$(1)),-ccbin $(1))

@if runtime
# nvcc compiles and links everything, and hands the CPU's code to the host compiler. The emulator takes the same options.
ifeq ($(filter emu-%,$(TYPE)),)
COMPILER := $(or $(call found,$(NVCC)),nvcc) $(call ccbin,$(HOST_COMPILER))
FLAGS = -std=c++$(STANDARD) $(FLAGS_$(TYPE)) $(ARCHITECTURE_FLAGS) $(NVCC_FLAGS) $(PREPROCESSOR_FLAGS)
LIBRARIES = $(LINK_FLAGS)
else
COMPILER := $(EMULATOR) $(call ccbin,$(EMULATOR_COMPILER))
FLAGS = -std=c++$(EMULATOR_STANDARD) $(FLAGS_$(TYPE)) $(EMULATOR_FLAGS)
endif

# Every .cpp and .cu file in this folder is part of the program.
SOURCES = $(wildcard *.cu *.cpp)
@end
@if bench
SOURCES += harness/all.cu harness/all.cpp
FLAGS += -I.

# The CPU gets every core, and optimised code in every build type: a race against a hobbled CPU would prove nothing.
build/%.cpp.o: FLAGS += -Xcompiler=-O3,-fno-fast-math,-fno-math-errno,-fopenmp $(if $(filter emu-%,$(TYPE)),--emu-release)
LIBRARIES += -Xcompiler=-fopenmp
@end
@if runtime
OBJECTS = $(SOURCES:%=build/$(TYPE)/%.o)

# It depends on this folder too, so that deleting a file links it again.
build/$(TYPE)/@program@: $(OBJECTS) .
	$(COMPILER) $(FLAGS) $(OBJECTS) $(LIBRARIES) -o $@

# -MMD lists the headers that a file includes, so that a change in one rebuilds it.
build/$(TYPE)/%.o: % Makefile settings.mk
	@mkdir -p $(@D)
	$(COMPILER) $(FLAGS) -MMD -MP -MF $@.d -MT $@ -c $< -o $@
@end
@if driver
KERNEL_COMPILER := $(or $(call found,$(NVCC)),nvcc) $(call ccbin,$(NVCC_HOST_COMPILER))
COMPILER := $(or $(call found,$(HOST_COMPILER)),$(CXX))
HOST_FLAGS = -std=c++$(STANDARD) $(if $(filter debug,$(TYPE)),-g,-O3) $(PREPROCESSOR_FLAGS)
# The stub serves for linking. The real library comes with the driver.
DRIVER = -L$(TOOLKIT_LIBRARIES)/stubs -L/usr/local/cuda/lib64/stubs -L/usr/lib/wsl/lib -lcuda

# Every .cpp file in this folder is part of the program.
OBJECTS = $(patsubst %,build/$(TYPE)/%.o,$(wildcard *.cpp))

# It depends on this folder too, so that deleting a file links it again.
build/$(TYPE)/@program@: $(OBJECTS) build/$(TYPE)/kernel.fatbin .
	$(COMPILER) $(OBJECTS) $(DRIVER) $(LINK_FLAGS) -o $@

# -MMD lists the headers that a file includes, so that a change in one rebuilds it.
build/$(TYPE)/%.o: % Makefile settings.mk
	@mkdir -p $(@D)
	$(COMPILER) $(HOST_FLAGS) -isystem $(TOOLKIT_HEADERS) -isystem /usr/local/cuda/include -MMD -MP -MF $@.d -c $< -o $@

build/$(TYPE)/kernel.fatbin: kernel.cu Makefile settings.mk
	@mkdir -p $(@D)
	$(KERNEL_COMPILER) -fatbin -allow-unsupported-compiler -std=c++$(STANDARD) $(FLAGS_$(TYPE)) $(ARCHITECTURE_FLAGS) \
	    $(NVCC_FLAGS) $(PREPROCESSOR_FLAGS) -MMD -MP -MF $@.d $< -o $@

-include build/$(TYPE)/kernel.fatbin.d
@end

-include $(OBJECTS:=.d)

.PHONY: clean
clean:
	rm -rf build
