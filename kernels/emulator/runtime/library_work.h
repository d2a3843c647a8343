// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/copy.h"

#include <vector>

namespace warpdesk_emu {

// What one call of cuBLAS or cuRAND has done on the device.
struct LibraryWork {
    // The units that do its arithmetic. Unknown also stands for a routine whose steps must wait for each other.
    enum class Units { Unknown, Float, Double, TensorTf32, TensorHalf };

    const char* function;
    std::vector<Copy> uses = {}; // an input is a copy to nowhere, and an output is a memset
    Units units = Units::Unknown;
    double multiplyAdds = 0;
};

} // namespace warpdesk_emu
