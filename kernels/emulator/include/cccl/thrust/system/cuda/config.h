// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// Thrust's own version of this needs NVIDIA's CUB, which the emulator does not use.

#include <thrust/detail/config.h>

#include <cuda_runtime.h>

// CUB brings these with it, and programs count on that.
#include <cuda/atomic>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/limits>
#include <cuda/std/mdspan>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <nv/target>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <memory>
#include <optional>
#include <vector>

#define THRUST_RUNTIME_FUNCTION
#define THRUST_FUNCTION inline
#define THRUST_HOST_FUNCTION inline
#define THRUST_DEVICE_FUNCTION inline
