// SPDX-License-Identifier: MIT
#pragma once

#include "driver/declarations.h"

// --emu-estimate compiles a second, profiled twin of each file, whose instructions stand for those that nvcc would
// make. These edits bring the two closer.
namespace emucc {

// Whether a GPU has an instruction or a routine for each function in this header. Such a function is not inlined, and
// is counted by its name.
[[nodiscard]] bool isIntrinsicHeader(std::string_view path);

enum class Likeness {
    Rough, // the program's own code is left as it is, so it is sure to compile
    Close,
    Unrolled, // g++ has to be asked to unroll the loops that nvcc and clang++ unroll by themselves
};

// Before any other rewriting.
void prepareForProfiling(Source& source, Likeness likeness);

} // namespace emucc
