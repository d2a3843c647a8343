// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "config.h"

#include <stddef.h>

// A GPU also numbers its shared memory from zero, so that an address there fits 32 bits.
namespace warpdesk_emu {

// It keeps the pointer's low ten bits, and arithmetic on it holds within a variable.
unsigned toSharedAddress(const volatile void* pointer);
void* fromSharedAddress(unsigned long long address);

bool isInShared(const volatile void* pointer);
bool isInLocal(const volatile void* pointer);

// Under the checks, reports what would be a "misaligned address" on a GPU.
void checkAlignment(const void* address, size_t bytes);

} // namespace warpdesk_emu

WARPDESK_EMU_INLINE size_t __cvta_generic_to_shared(const void* pointer)
{
    return warpdesk_emu::toSharedAddress(pointer);
}

WARPDESK_EMU_INLINE void* __cvta_shared_to_generic(size_t address)
{
    return warpdesk_emu::fromSharedAddress(address);
}

WARPDESK_EMU_INLINE size_t __cvta_generic_to_global(const void* pointer)
{
    return reinterpret_cast<size_t>(pointer);
}

WARPDESK_EMU_INLINE void* __cvta_global_to_generic(size_t address)
{
    return reinterpret_cast<void*>(address);
}

WARPDESK_EMU_INLINE unsigned __isShared(const void* pointer)
{
    return warpdesk_emu::isInShared(pointer);
}

WARPDESK_EMU_INLINE unsigned __isLocal(const void* pointer)
{
    return warpdesk_emu::isInLocal(pointer);
}

WARPDESK_EMU_INLINE unsigned __isGlobal(const void* pointer)
{
    return !__isShared(pointer) && !__isLocal(pointer);
}

// The compiler's own name for __cvta_generic_to_shared, which some programs declare and call.
extern "C" unsigned __nvvm_get_smem_pointer(void* pointer);
