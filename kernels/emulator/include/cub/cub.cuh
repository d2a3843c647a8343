// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <cub/emu/all.h>

// Only the whole of the real CUB brings these too.
#include <chrono>
#include <map>
#include <mutex>
#include <set>

#if __has_include(<cuda/std/functional>) && __has_include(<thrust/iterator/counting_iterator.h>)
#include <cuda/atomic>
#include <thrust/functional.h>
#include <thrust/iterator/constant_iterator.h>
#endif
