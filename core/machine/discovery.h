#pragma once

#include "core/machine/machine.h"
#include "core/machine/system.h"

// The functions in this file block, each for no longer than its children's time limits.
namespace warpdesk {

// The time limit for the driver. A healthy one with no persistence daemon can take several seconds to wake the GPUs.
inline constexpr std::chrono::seconds driverTimeout{15};

// Lists the GPUs through the probe program, so that a driver that hangs or crashes takes only that child with it.
[[nodiscard]] GpuSurvey surveyGpus(const System& system, std::chrono::milliseconds limit = driverTimeout);

[[nodiscard]] Host describeHost(const System& system);

// The tools that the user has named, which may lie where discovery would not look.
struct ChosenTools {
    QStringList toolkits = {};
    QString hostCompiler = {};
};

// Discovers all of a Machine but its GPUs. The driver's state is left Unasked.
[[nodiscard]] Machine discoverTools(const System& system, const ChosenTools& chosen = {});
// Discovers the whole Machine. It calls `toolsFound` from another thread as soon as the tools are known, since the
// driver may take seconds more.
[[nodiscard]] Machine discoverMachine(
    const System& system, const ChosenTools& chosen = {}, const std::function<void(const Machine&)>& toolsFound = {});

} // namespace warpdesk
