// SPDX-License-Identifier: MIT
#pragma once

#include <cstdlib>
#include <string_view>

// What the tools round this program are doing, as their environment variables tell.
namespace bench {

[[nodiscard]] inline std::string_view environmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

[[nodiscard]] inline bool isSwitchedOn(const char* name)
{
    return !environmentVariable(name).empty() && environmentVariable(name) != "0";
}

// Whether memory accesses are being checked, by compute-sanitizer or by the emulator.
[[nodiscard]] inline bool accessesAreChecked()
{
#if defined(__WARPDESK_EMU_DEBUG__)
    return true;
#elif defined(__WARPDESK_EMU_CHECKED__)
    return environmentVariable("WARPDESK_EMU_BUDGET") != "none";
#elif defined(__WARPDESK_EMULATOR__)
    return false;
#else
    return isSwitchedOn("NV_SANITIZER_INJECTION_PORT_BASE");
#endif
}

// True where a launch may not return until its kernel has ended, so that the blocking kernel would wait for itself.
[[nodiscard]] inline bool launchesMayBlock()
{
#ifdef __WARPDESK_EMULATOR__
    return true;
#else
    return accessesAreChecked() || isSwitchedOn("CUDA_LAUNCH_BLOCKING")
        || isSwitchedOn("CUDA_INJECTION64_PATH") // Nsight Systems and other CUPTI tools
        || isSwitchedOn("NV_COMPUTE_PROFILER_PERFWORKS_DIR"); // Nsight Compute
#endif
}

} // namespace bench
