// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define __CUDA_RUNTIME_H__

#include "cuda_runtime_api.h"
#include "emu/typed_api.h"
#include "vector_functions.h"

#ifdef __CUDACC__
// nvcc's own header brings these with it, and programs count on that.
#include <assert.h>
#include <cmath>
#include <cstdlib>
#include <new>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "emu/atomics.h"
#include "emu/device_math.h"
#include "emu/intrinsics.h"
#include "emu/synchronise.h"
#include "emu/warp.h"
#endif
