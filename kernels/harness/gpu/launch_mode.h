// SPDX-License-Identifier: MIT
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace bench {

// True where a launch may not return until its kernel has ended, so that the blocking kernel would wait for itself.
[[nodiscard]] inline bool launchesMayBlock()
{
#ifdef __WARPDESK_EMULATOR__
    return true;
#else
    constexpr std::array signs{
        "CUDA_LAUNCH_BLOCKING",
        "CUDA_INJECTION64_PATH", // Nsight Systems and other CUPTI tools
        "NV_COMPUTE_PROFILER_PERFWORKS_DIR", // Nsight Compute
        "NV_SANITIZER_INJECTION_PORT_BASE", // compute-sanitizer
    };
    return std::any_of(signs.begin(), signs.end(), [](const char* name) {
        const char* value = std::getenv(name);
        return value != nullptr && *value != '\0' && std::string_view(value) != "0";
    });
#endif
}

} // namespace bench
