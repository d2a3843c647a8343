// SPDX-License-Identifier: MIT
#include <cub/emu/types.h>
