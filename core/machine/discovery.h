#pragma once

#include "core/machine/machine.h"
#include "core/machine/system.h"

// These block, each for no longer than its children's time limits.
namespace warpdesk {

// A healthy driver with no persistence daemon can take several seconds to wake a machine's GPUs.
inline constexpr std::chrono::seconds driverPatience{15};

// Asks the probe program, so that a driver that hangs or crashes takes only that child with it.
[[nodiscard]] GpuSurvey surveyGpus(const System& system, std::chrono::milliseconds limit = driverPatience);
[[nodiscard]] Machine discoverMachine(const System& system, const QStringList& chosenToolkits = {});

} // namespace warpdesk
