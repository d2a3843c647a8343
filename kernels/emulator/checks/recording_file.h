// SPDX-License-Identifier: MIT
#pragma once

#include "checks/recording.h"

namespace warpdesk_emu::checks {

// As JSON, which core/replay/replay.h reads.
void writeRecording(const Recording& recording, const std::string& path);

} // namespace warpdesk_emu::checks
