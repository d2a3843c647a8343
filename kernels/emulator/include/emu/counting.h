// SPDX-License-Identifier: MIT
#pragma once

namespace warpdesk_emu {

// Under WARPDESK_EMU_COUNT=1, the accesses of later launches are counted under this name. An empty one ends that.
void countAccessesAs(const char* series);

} // namespace warpdesk_emu
