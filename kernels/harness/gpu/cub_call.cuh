// SPDX-License-Identifier: MIT
#pragma once

#include "harness/gpu/handles.cuh"

// Include this before CUB. It names a namespace after every architecture being built, and in CUDA 12.9 that fails to
// compile for all 19 at once. The name matters only where files built for different lists are linked together.
#define CUB_DISABLE_NAMESPACE_MAGIC
#define CUB_IGNORE_NAMESPACE_MAGIC_ERROR
#define THRUST_DISABLE_ABI_NAMESPACE
#define THRUST_IGNORE_ABI_NAMESPACE_ERROR
// CUB may bring windows.h with it, whose macros would take the place of std::min and std::max.
#if defined(_WIN32) && !defined(NOMINMAX)
#define NOMINMAX
#endif
// The emulator's CUB would otherwise bring Thrust and libcu++, which take seconds to compile.
#define WARPDESK_EMU_CUB_ALONE

namespace bench {

// One of CUB's device-wide algorithms, with the scratch memory that it asks for, which is allocated here and now.
template <typename Call>
[[nodiscard]] Action withCubScratch(Call call)
{
    std::size_t bytes = 0;
    CUDA_CHECK(call(nullptr, bytes));
    const auto scratch = std::make_shared<DeviceArray<unsigned char>>(std::max<std::size_t>(bytes, 1));
    return [call, scratch] {
        std::size_t available = scratch->bytes();
        CUDA_CHECK(call(scratch->data(), available));
    };
}

// The stand-in for a CUB algorithm that the toolkit lacks.
[[nodiscard]] inline Action withoutCub(const char* algorithm)
{
    return [algorithm] { throw Unavailable({"peer-missing", {algorithm}}); };
}

} // namespace bench
