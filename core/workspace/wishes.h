#pragma once

#include "core/work/work_request.h"

namespace warpdesk {

// Where kernels run. Hardware is a GPU, or no kernels at all if only the CPU series are wanted.
enum class Side { Hardware, Emulator };

// What the user has asked for, in the window or on the command line. What is not set is left to policy.h.
struct Wishes {
    std::optional<Side> side = {};
    std::optional<BuildType> gpuType = {};
    std::optional<BuildType> emulatedType = {};
    std::optional<int> device = {}; // the GPU to use, if the work runs on one
    bool cpuOnly = false;
    bool namesHardware = false; // the device or cpuOnly was asked for just now, so the emulator does not stand in
    Profiles profiles = {};
    // Options that were spelled out, even with their default values, ask for a lesson to be built afresh.
    bool namesBuildOptions = false;
    bool namesGpuOptions = false;
    ProgramInput input = {};
    ProgramChannels channels = {};
    RunOptions options = {};
    ViewChoice shown = {};
    std::optional<Card> card = {}; // for work that goes to the emulator

    // A build type decides the side too.
    void chooseType(BuildType type)
    {
        side = isEmulated(type) ? Side::Emulator : Side::Hardware;
        (isEmulated(type) ? emulatedType : gpuType) = type;
    }
};

} // namespace warpdesk
