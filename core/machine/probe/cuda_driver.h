#pragma once

#include "core/machine/gpu.h"

namespace warpdesk {

// Lists the GPUs by loading the driver into this process, so it may hang or crash. Only the probe program calls it.
[[nodiscard]] GpuSurvey askCudaDriver();

} // namespace warpdesk
