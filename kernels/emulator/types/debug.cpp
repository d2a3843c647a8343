// SPDX-License-Identifier: MIT
#include "checks/budget.h"

// EmuDebug.
const bool warpdesk_emu::checks::hasBudget = false;
