// SPDX-License-Identifier: MIT
#include <cub/emu/all.h>
