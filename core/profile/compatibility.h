#pragma once

#include "core/machine/gpu.h"
#include "core/profile/target.h"

namespace warpdesk {

// The GPU code in a program.
struct DeviceCode {
    QVersionNumber toolkitVersion; // null for a program built without CUDA
    QList<Target> targets;
};

enum class Fit {
    Native,
    CompiledByDriver,
    NoDeviceCode,
    DriverTooOld,
    PtxNewerThanDriver,
    BuiltForNewerGpus,
    BuiltForOneChip,
    NoPtx,
};

[[nodiscard]] constexpr bool runs(Fit fit)
{
    return fit == Fit::Native || fit == Fit::CompiledByDriver;
}

[[nodiscard]] Fit fitOf(const DeviceCode& code, const Gpu& gpu, const Driver& driver);
// "runs natively", "compiled by the driver at start" or "will not run, because…".
[[nodiscard]] QString describeFit(const DeviceCode& code, const Gpu& gpu, const Driver& driver);
// Why this nvcc will not build these targets. Empty if it will.
[[nodiscard]] QStringList targetErrors(const QList<Target>& targets, const QList<Architecture>& accepted);
[[nodiscard]] QStringList deprecationWarnings(const QList<Target>& targets);

} // namespace warpdesk
