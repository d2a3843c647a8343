#pragma once

#include "core/findings/finding.h"

#include <optional>

namespace warpdesk {

// If the settings are damaged, copies their file aside, drops what cannot be read, and says so.
[[nodiscard]] std::optional<Finding> repairSettings();

} // namespace warpdesk
