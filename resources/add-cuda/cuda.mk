# The CUDA files of @target@. They are compiled apart from it, so that its C++ flags never reach nvcc.
@id@_sources += @source@

@id@_nvcc = @nvcc@
@id@_host_compiler = @host-compiler@
@id@_library_folder = @library-folder@
@id@_architectures = @gencode-flags@
@id@_options = -std=c++@standard@ @nvcc-flags@ @preprocessor-flags@
@id@_headers_and_macros = @project-flags@
@id@_runtime = @runtime@
@id@_relocatable = @relocatable@
@id@_further_libraries = @link-flags@

# A tool that is not there, as on another machine, gives way to the one on PATH.
@id@_found = $(if $(1),$(shell command -v $(1) 2>/dev/null))
ifeq ($(call @id@_found,$(@id@_nvcc)),)
@id@_nvcc = nvcc
@id@_library_folder := $(dir $(realpath $(call @id@_found,nvcc)))../lib64
endif

# Kernels are optimised, unless the rest of the program is built with -g and no optimisation.
@id@_level = $(lastword -O0 $(filter -O%,$(CFLAGS) $(CXXFLAGS)))
@id@_is_debug = $(and $(filter -g%,$(CFLAGS) $(CXXFLAGS)),$(filter -O0 -Og,$(@id@_level)))
@id@_compile = $(@id@_nvcc) $(if $(call @id@_found,$(@id@_host_compiler)),-ccbin $(@id@_host_compiler)) \
    $(if $(@id@_is_debug),@debug-flags@,@release-flags@) $(@id@_architectures) $(@id@_options) -Xcompiler=-fPIC

@id@_compiled := $(@id@_sources:%.cu=%_cu.o)
@id@_objects := $(@id@_compiled)
@id@_libraries = $(@id@_further_libraries) -L$(@id@_library_folder)

$(@id@_compiled): %_cu.o: %.cu @id@/cuda.mk
	$(@id@_compile) -rdc=$(@id@_relocatable) $(@id@_headers_and_macros) -MMD -MP -MF $@.d -MT $@ -c $< -o $@
-include $(wildcard $(@id@_compiled:=.d))

ifeq ($(@id@_relocatable),true)
@id@_objects += @id@/device_link.o
@id@_libraries += -lcudadevrt
@id@/device_link.o: $(@id@_compiled)
	$(@id@_compile) -L$(@id@_library_folder) -dlink $^ -o $@
endif

ifeq ($(@id@_runtime),Shared)
@id@_libraries += -Xlinker -rpath=$(@id@_library_folder) -lcudart -lstdc++
else
@id@_libraries += -lcudart_static -ldl -lrt -lpthread -lstdc++
endif

.PHONY: @id@_clean
@id@_clean:
	rm -f $(@id@_objects) $(@id@_compiled:=.d)
