// SPDX-License-Identifier: MIT
#include "checks/budget.h"

// EmuChecked.
const bool warpdesk_emu::checks::hasBudget = true;
