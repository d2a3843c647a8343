// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Many programs include this without calling the driver API, which the emulator does not have.
#define CUDA_VERSION 13000

#include <stdint.h>
#include <stdlib.h>
