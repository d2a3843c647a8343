# Warpdesk rewrites these values when you change the Profile, but never a line that you have changed.

# A tool that is not there, as on another machine, gives way to the one on PATH.
NVCC = @nvcc@
HOST_COMPILER = @host-compiler@
@if driver
# nvcc still needs one to preprocess with.
NVCC_HOST_COMPILER = @kernel-compiler@
TOOLKIT_HEADERS = @include-folder@
TOOLKIT_LIBRARIES = @library-folder@
@end

ARCHITECTURE_FLAGS = @gencode-flags@
STANDARD = @standard@
NVCC_FLAGS = @nvcc-flags@
PREPROCESSOR_FLAGS = @preprocessor-flags@
LINK_FLAGS = @link-flags@
@if runtime

EMULATOR = @emulator@
EMULATOR_COMPILER = @emulator-compiler@
EMULATOR_STANDARD = @emulator-standard@
EMULATOR_FLAGS = @emulator-flags@
@end
