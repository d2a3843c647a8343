#pragma once

#include "core/base/json.h"

namespace warpdesk {

// How a bench program is to be run. Every request carries these whole, to any machine, so a new option needs only a
// line in each part of this file and its flag in app/run_flags.cpp.
struct RunOptions {
    bool verifyOnly = false;
    bool gpuOnly = false;
    bool keepsBudget = true; // a series that has become too slow is left out of the larger sizes
    bool countsAccesses = false; // for EmuDebug, which then times nothing
    std::optional<int> minimumSamples = {};
    // How long a bench program may be silent, or any other program may run.
    std::optional<std::chrono::milliseconds> timeout = {};

    // The options as the harness takes them.
    [[nodiscard]] QStringList arguments() const
    {
        QStringList words;
        if (minimumSamples)
            words << "--samples" << QString::number(*minimumSamples);
        if (verifyOnly || countsAccesses)
            words << "--verify-only";
        if (gpuOnly)
            words << "--gpu-only";
        if (!keepsBudget)
            words << "--no-budget";
        return words;
    }

    static void fields(auto& self, auto&& field)
    {
        field("verifyOnly", self.verifyOnly);
        field("gpuOnly", self.gpuOnly);
        field("keepsBudget", self.keepsBudget);
        field("countsAccesses", self.countsAccesses);
        field("minimumSamples", self.minimumSamples);
        field("timeout", self.timeout);
    }
};

} // namespace warpdesk
