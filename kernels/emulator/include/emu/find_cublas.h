// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

namespace warpdesk_emu {

// In place of dlsym, for a routine or cublasCreate, with or without its suffix. Null if there is none.
void* findCublasFunction(const char* symbol);

} // namespace warpdesk_emu
