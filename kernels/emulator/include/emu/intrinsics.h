// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "emu/cache_hints.h"
#include "emu/conversions.h"
#include "emu/integer_intrinsics.h"
#include "emu/packed_simd.h"
