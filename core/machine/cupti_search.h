#pragma once

#include "core/machine/machine.h"
#include "core/machine/system.h"

namespace warpdesk {

// Lists the CUPTI libraries that this machine's driver can serve, the best first. `nvcc` names the toolkit to prefer,
// if any.
[[nodiscard]] QStringList findCupti(const System& system, const Machine& machine, const QString& nvcc = {});

} // namespace warpdesk
