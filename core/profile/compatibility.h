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
// Says how the code fares on the GPU: "runs natively", "compiled by the driver at start" or "will not run, because…".
[[nodiscard]] QString describeFit(const DeviceCode& code, const Gpu& gpu, const Driver& driver);
// Says why an nvcc that accepts these architectures will not build these targets. The list is empty if it will.
[[nodiscard]] QStringList targetErrors(const QList<Target>& targets, const QList<Architecture>& accepted);
[[nodiscard]] QStringList deprecationWarnings(const QList<Target>& targets);

} // namespace warpdesk
