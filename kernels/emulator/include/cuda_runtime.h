// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#define __CUDA_RUNTIME_H__

#include "cuda_runtime_api.h"
#include "emu/typed_api.h"
#include "library_types.h"
#include "vector_functions.h"

#ifdef __WARPDESK_EMU_ARCH_NAMED__
namespace warpdesk_emu {

// Of the cards that a program's files were built for, it runs as the newest.
bool nameCard(int architecture);
static const bool cardIsNamed = nameCard(__WARPDESK_EMU_ARCH__ / 10);

} // namespace warpdesk_emu
#endif

#ifdef __CUDACC__
#define __CUDA_API_VER_MAJOR__ 13
#define __CUDA_API_VER_MINOR__ 0

// nvcc's own header brings these with it, and programs count on that.
#include <assert.h>
#include <cmath>
#include <cstdlib>
#include <ctype.h>
#include <initializer_list>
#include <limits>
#include <new>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <type_traits>
#include <utility>
#ifdef __CUDACC_EXTENDED_LAMBDA__
#include <functional>
#endif

#include "emu/atomic_builtins.h"
#include "emu/atomics.h"
#include "emu/device_math.h"
#include "emu/intrinsics.h"
#include "emu/ptx.h"
#include "emu/synchronise.h"
#include "emu/warp.h"
#endif
