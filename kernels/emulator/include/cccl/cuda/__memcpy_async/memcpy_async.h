// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// libcu++'s own version is PTX. Here a copy is made at once, so the barrier has only to order it before its readers.

#include <cuda/__barrier/async_contract_fulfillment.h>
#include <cuda/__barrier/barrier.h>
#include <cuda/std/cstddef>
#include <emu/config.h>

namespace warpdesk_emu {

struct LoneThread {
    [[nodiscard]] static constexpr size_t size() { return 1; }
    [[nodiscard]] static constexpr size_t thread_rank() { return 0; }
};

// Calls copy(to, from, bytes) for this thread's share.
template <typename Group, typename Copy>
WARPDESK_EMU_INLINE void copyShare(const Group& group, void* to, const void* from, size_t bytes, Copy copy)
{
    const size_t threads = group.size();
    const size_t share = (bytes + 4 * threads - 1) / (4 * threads) * 4;
    if (const size_t start = group.thread_rank() * share; start < bytes)
        copy(static_cast<char*>(to) + start, static_cast<const char*>(from) + start,
            bytes - start < share ? bytes - start : share);
}

inline void copyNow(void* to, const void* from, size_t bytes)
{
    __builtin_memcpy(to, from, bytes);
}

} // namespace warpdesk_emu

namespace cuda {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {

template <typename Group, thread_scope scope, typename Completion>
async_contract_fulfillment memcpy_async(
    const Group& group, void* to, const void* from, size_t bytes, barrier<scope, Completion>&)
{
    warpdesk_emu::copyShare(group, to, from, bytes, [](auto... parts) { warpdesk_emu::copyNow(parts...); });
    return async_contract_fulfillment::async;
}

template <thread_scope scope, typename Completion>
async_contract_fulfillment memcpy_async(void* to, const void* from, size_t bytes, barrier<scope, Completion>& waiter)
{
    return cuda::memcpy_async(warpdesk_emu::LoneThread{}, to, from, bytes, waiter);
}

} // namespace _LIBCUDACXX_ABI_NAMESPACE
} // namespace cuda
