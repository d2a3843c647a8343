// SPDX-License-Identifier: MIT
#include "checks/retired_hooks.h"

#include "runtime/in_runtime.h"
#include "runtime/lasting.h"
#include "runtime/platform.h"

#include <atomic>
#include <mutex>
#include <set>

namespace warpdesk_emu::checks {
namespace {

// Both take four more bytes, so changing this one is enough, and is safe while other threads run the code.
constexpr unsigned char callOpcode = 0xE8;
constexpr unsigned char testOpcode = 0xA9;
constexpr std::size_t smallestPageBytes = 4096;

#ifdef __x86_64__
std::atomic<bool> canRetire = true;
#else
std::atomic<bool> canRetire = false;
#endif

struct Retired {
    std::mutex mutex;
    std::vector<unsigned char*> opcodes;
    std::set<Address> unlockedPages;
};

} // namespace

void retireHook(Site call)
{
    const Address address = static_cast<Address>(call) - 4;
    unsigned char* const opcode = pointerTo(address);
    if (!canRetire.load(std::memory_order_relaxed) || __atomic_load_n(opcode, __ATOMIC_RELAXED) != callOpcode)
        return;
    const InRuntime inRuntime;
    auto& retired = lasting<Retired>();
    const std::lock_guard lock(retired.mutex);
    if (retired.unlockedPages.insert(address / smallestPageBytes).second && !platform::unlockCode(address))
        canRetire = false;
    if (canRetire) {
        __atomic_store_n(opcode, testOpcode, __ATOMIC_RELAXED);
        retired.opcodes.push_back(opcode);
    }
}

void restoreHooks()
{
    auto& retired = lasting<Retired>();
    const std::lock_guard lock(retired.mutex);
    for (unsigned char* opcode : retired.opcodes)
        __atomic_store_n(opcode, callOpcode, __ATOMIC_RELAXED);
    retired.opcodes.clear();
}

} // namespace warpdesk_emu::checks
