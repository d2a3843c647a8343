// SPDX-License-Identifier: MIT
#pragma once

#include "harness/timer.h"

#include <string>

// The part of the GPU side that code without CUDA headers may call. Errors throw Failure.
namespace bench {

enum class Emulation { None, Release, Checked, Debug };

// What the compiler itself says, whatever the build system believes.
struct CudaBuild {
    std::string compilerVersion; // empty when built without a toolkit
    bool deviceDebug = false; // -G
    Emulation emulation = Emulation::None;
};

[[nodiscard]] CudaBuild cudaBuild();
void selectDevice(int index);
[[nodiscard]] double freeDeviceBytes();
// Whether the GPU's memory is the host's, as on a Jetson.
[[nodiscard]] bool sharesHostMemory();
// How long a launch may safely take on a GPU with a display watchdog. None on any other.
[[nodiscard]] std::optional<Seconds> longestSafeLaunch();
// Whether compute-sanitizer or the emulator is checking each access.
[[nodiscard]] bool isUnderChecker();
// Runs the work, and tells whether it gave the GPU anything to do besides copies to and from the host.
[[nodiscard]] bool startsGpuWork(const Action& work);
// Tells the emulator which series the next launches belong to, for its counts. An empty name stands for none.
void countAccessesAs(const std::string& series);

} // namespace bench
