// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// The real CUB brings these with it, and programs count on that.
#include <array>
#include <cfloat>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <iostream>
#include <memory>
#include <string>
#include <tuple>

#if __has_include(<cuda/std/functional>) && __has_include(<thrust/iterator/counting_iterator.h>)
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/mdspan>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#endif
