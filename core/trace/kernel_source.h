#pragma once

#include "core/trace/trace.h"

namespace warpdesk {

struct KernelSource {
    QString path;
    QString text; // of the whole file
    int line = 0; // counting from 1
};

// Looks for a kernel's definition, in CUDA or in Python, in the Trace's lesson or in its folder and those just below
// it. It blocks, and reads at most a few thousand files.
[[nodiscard]] std::optional<KernelSource> findKernelSource(const Trace& trace, const Operation& kernel);

} // namespace warpdesk
