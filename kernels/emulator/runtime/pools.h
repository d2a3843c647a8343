// SPDX-License-Identifier: MIT
#pragma once

namespace warpdesk_emu {

// Whenever the host waits, each pool gives back what it holds beyond its threshold.
void trimPools();
void destroyPools();

} // namespace warpdesk_emu
