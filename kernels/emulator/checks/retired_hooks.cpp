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

// The part of a call that is replaced. Each change is safe while other threads run the code.
#ifdef __aarch64__
using Opcode = std::uint32_t;
constexpr std::size_t callBytes = 4;
constexpr Opcode harmless = 0xD503201F; // nop

bool isCall(Opcode opcode)
{
    return opcode >> 26U == 0b100101; // bl
}
#else
using Opcode = unsigned char;
constexpr std::size_t callBytes = 5;
constexpr Opcode harmless = 0xA9; // test, which takes four more bytes too

bool isCall(Opcode opcode)
{
    return opcode == 0xE8;
}
#endif

#if defined(__x86_64__) || defined(__aarch64__)
std::atomic<bool> canRetire = true;
#else
std::atomic<bool> canRetire = false;
#endif

constexpr std::size_t smallestPageBytes = 4096;

struct Retired {
    std::mutex mutex;
    std::vector<std::pair<Opcode*, Opcode>> calls;
    std::set<Address> unlockedPages;
};

void patch(Opcode* code, Opcode opcode)
{
    __atomic_store_n(code, opcode, __ATOMIC_RELAXED);
    __builtin___clear_cache(reinterpret_cast<char*>(code), reinterpret_cast<char*>(code + 1));
}

enum class Retirement { ForNow, ForGood };

void retire(Site call, Retirement retirement)
{
    if (!canRetire.load(std::memory_order_relaxed))
        return;
    const Address address = static_cast<Address>(call) + 1 - callBytes;
    auto* const code = reinterpret_cast<Opcode*>(pointerTo(address));
    const Opcode opcode = __atomic_load_n(code, __ATOMIC_RELAXED);
    if (!isCall(opcode))
        return;
    const InRuntime inRuntime;
    auto& retired = lasting<Retired>();
    const std::lock_guard lock(retired.mutex);
    if (retired.unlockedPages.insert(address / smallestPageBytes).second && !platform::unlockCode(address))
        canRetire = false;
    if (canRetire)
        patch(code, harmless);
    if (canRetire && retirement == Retirement::ForNow)
        retired.calls.emplace_back(code, opcode);
}

// A hook's call comes just before its access. Whether that is "mov %fs:offset, %register", for this address.
bool loadsThreadLocal([[maybe_unused]] const unsigned char* code, [[maybe_unused]] Address address)
{
#ifdef __x86_64__
    const auto pastWidth = [](const unsigned char* at) { return at + ((*at & 0xF0U) == 0x40 ? 1 : 0); };
    // clang++ first reloads registers from the frame, at offsets of one byte or four.
    for (code = pastWidth(code); code[0] == 0x8B && ((code[1] & 0xC7U) == 0x45 || (code[1] & 0xC7U) == 0x85);)
        code = pastWidth(code + (code[1] < 0x80 ? 3 : 6));
    if (*code != 0x64)
        return false;
    code = pastWidth(code + 1);
    if (code[0] != 0x8B || (code[1] & 0xC7U) != 0x04 || code[2] != 0x25)
        return false;
    std::int32_t offset = 0;
    __builtin_memcpy(&offset, code + 3, sizeof offset);
    Address base = 0;
    asm("mov %%fs:0, %0" : "=r"(base));
    return base + offset == address;
#else
    return false;
#endif
}

} // namespace

void retireHook(Site call)
{
    retire(call, Retirement::ForNow);
}

void retireHookForGood(Site call)
{
    retire(call, Retirement::ForGood);
}

void retireIfThreadLocal(Site call, Address address)
{
    if (loadsThreadLocal(pointerTo(static_cast<Address>(call) + 1), address))
        retire(call, Retirement::ForGood);
}

void restoreHooks()
{
    auto& retired = lasting<Retired>();
    const std::lock_guard lock(retired.mutex);
    for (const auto& [code, opcode] : retired.calls)
        patch(code, opcode);
    retired.calls.clear();
}

} // namespace warpdesk_emu::checks
