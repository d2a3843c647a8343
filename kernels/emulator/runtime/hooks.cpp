// SPDX-License-Identifier: MIT
#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/in_runtime.h"

// What code compiled with -fsanitize=thread calls before each access. ThreadSanitizer's own library is not linked.

using namespace warpdesk_emu;
using checks::Use;

namespace {

// Such a site may be a caller's, and so is not a hook to retire.
__attribute__((noinline)) void accessNearLibrary(Span span, Use use, Site site, const void* frame)
{
    const Span stack = activeRunner->stack();
    checks::access(span, use, isInRuntime || stack.contains(span.begin) ? site : ownCaller(site, frame, stack));
}

__attribute__((always_inline)) inline void plainAccess(const void* address, std::size_t bytes, Use use, Site site)
{
    if (hasLibraryCode && checks::isChecking) {
        accessNearLibrary({addressOf(address), bytes}, use, site, __builtin_frame_address(0));
        asm volatile(""); // no tail call, since the frame is still needed
    } else if (checks::areOn || checks::isChecking) {
        checks::hookedAccess({addressOf(address), bytes}, use, site);
    }
}

// Old warp code counts on all lanes making each volatile access before any makes the next.
__attribute__((noinline)) void volatileAccess(const void* address, std::size_t bytes, Use use, Site site)
{
    // Blocks also signal by them, so they must keep their order on Arm. On x86-64 this is no instruction.
    std::atomic_thread_fence(std::memory_order_acq_rel);
    if (isOnDevice && !isInRuntime && !runner().stack().contains(addressOf(address))) {
        const Pause reason = use == Use::VolatileRead ? Pause::ToRead : Pause::ToWrite;
        if (!checks::isChecking) // a jump, so that the next thread has no return to make
            return runner().pause(reason, site);
        runner().pause(reason, site);
    }
    if (checks::areOn || checks::isChecking)
        checks::access({addressOf(address), bytes}, use, site);
}

} // namespace

// clang-format off
// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
#define WARPDESK_EMU_HOOK(name, handler, use, bytes) \
    void __tsan_##name##bytes(void* address) { handler(address, bytes, Use::use, WARPDESK_EMU_CALLER); }
// The hooks for plain, aligned accesses are in checks/access_hooks.cpp.
#define WARPDESK_EMU_HOOKS(bytes) \
    WARPDESK_EMU_HOOK(unaligned_read, plainAccess, Read, bytes) \
    WARPDESK_EMU_HOOK(unaligned_write, plainAccess, Write, bytes) \
    WARPDESK_EMU_HOOK(volatile_read, volatileAccess, VolatileRead, bytes) \
    WARPDESK_EMU_HOOK(volatile_write, volatileAccess, VolatileWrite, bytes) \
    WARPDESK_EMU_HOOK(unaligned_volatile_read, volatileAccess, VolatileRead, bytes) \
    WARPDESK_EMU_HOOK(unaligned_volatile_write, volatileAccess, VolatileWrite, bytes)

// g++ turns the host's own atomics into calls as well.
#define WARPDESK_EMU_FETCH(bits, name, builtin) \
    std::uint##bits##_t __tsan_atomic##bits##_##name(std::uint##bits##_t* at, std::uint##bits##_t value, int) \
    { return builtin(at, value, __ATOMIC_SEQ_CST); }
#define WARPDESK_EMU_COMPARE(bits, name) \
    bool __tsan_atomic##bits##_##name(std::uint##bits##_t* at, std::uint##bits##_t* old, std::uint##bits##_t value, int, int) \
    { return __atomic_compare_exchange_n(at, old, value, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST); }
#define WARPDESK_EMU_HOST_ATOMICS(bits) \
    std::uint##bits##_t __tsan_atomic##bits##_load(std::uint##bits##_t* at, int) \
    { return __atomic_load_n(at, __ATOMIC_SEQ_CST); } \
    void __tsan_atomic##bits##_store(std::uint##bits##_t* at, std::uint##bits##_t value, int) \
    { __atomic_store_n(at, value, __ATOMIC_SEQ_CST); } \
    WARPDESK_EMU_FETCH(bits, exchange, __atomic_exchange_n) \
    WARPDESK_EMU_FETCH(bits, fetch_add, __atomic_fetch_add) \
    WARPDESK_EMU_FETCH(bits, fetch_sub, __atomic_fetch_sub) \
    WARPDESK_EMU_FETCH(bits, fetch_and, __atomic_fetch_and) \
    WARPDESK_EMU_FETCH(bits, fetch_or, __atomic_fetch_or) \
    WARPDESK_EMU_FETCH(bits, fetch_xor, __atomic_fetch_xor) \
    WARPDESK_EMU_FETCH(bits, fetch_nand, __atomic_fetch_nand) \
    WARPDESK_EMU_COMPARE(bits, compare_exchange_strong) \
    WARPDESK_EMU_COMPARE(bits, compare_exchange_weak)

extern "C" {

WARPDESK_EMU_HOOKS(1) WARPDESK_EMU_HOOKS(2) WARPDESK_EMU_HOOKS(4) WARPDESK_EMU_HOOKS(8) WARPDESK_EMU_HOOKS(16)
WARPDESK_EMU_HOST_ATOMICS(8) WARPDESK_EMU_HOST_ATOMICS(16) WARPDESK_EMU_HOST_ATOMICS(32) WARPDESK_EMU_HOST_ATOMICS(64)

void __tsan_read_range(void* address, std::size_t bytes) { plainAccess(address, bytes, Use::Read, WARPDESK_EMU_CALLER); }
void __tsan_write_range(void* address, std::size_t bytes) { plainAccess(address, bytes, Use::Write, WARPDESK_EMU_CALLER); }
void __tsan_vptr_read(void* address) { plainAccess(address, sizeof address, Use::Read, WARPDESK_EMU_CALLER); }
void __tsan_vptr_update(void* address, void*) { plainAccess(address, sizeof address, Use::Write, WARPDESK_EMU_CALLER); }
void __tsan_atomic_thread_fence(int) { std::atomic_thread_fence(std::memory_order_seq_cst); }
void __tsan_atomic_signal_fence(int) { }
void __tsan_init() { }

} // extern "C"
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
// clang-format on
