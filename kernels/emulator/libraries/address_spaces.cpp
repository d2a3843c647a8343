// SPDX-License-Identifier: MIT
#include "emu/address_spaces.h"

#include "runtime/block_runner.h"
#include "runtime/checks.h"
#include "runtime/findings.h"
#include "runtime/in_runtime.h"
#include "runtime/memory.h"
#include "runtime/platform.h"
#include "runtime/workers.h"

#include <array>

// A shared address is a window's number and an offset within it. The first windows lie over the worker's thread-local
// variables, which is where unchecked __shared__ variables are. Each of the rest is opened round the first pointer that
// is converted into the dynamic buffer, or into a variable that the checks have placed far from the others.
namespace warpdesk_emu {
namespace {

constexpr Address windowBytes = 2 << 20;
constexpr Address keptAlignment = 1024;
constexpr std::size_t threadLocalWindows = 128;
constexpr std::size_t mostWindows = 1024; // so that an address fits an int

struct Windows {
    Span threadLocals;
    std::size_t count = 0;
    std::array<Address, mostWindows> starts{};
};

thread_local Windows windows;

void openThreadLocalWindows()
{
    const InRuntime inRuntime;
    windows.threadLocals = platform::threadLocalPart();
    windows.count = threadLocalWindows;
    const Address first = windows.threadLocals.begin / keptAlignment * keptAlignment - windowBytes;
    for (std::size_t window = 1; window * windowBytes < windows.threadLocals.end() - first; ++window)
        windows.starts.at(window) = first + window * windowBytes;
}

bool isThreadLocal(Address address)
{
    if (windows.count == 0)
        openThreadLocalWindows();
    return windows.threadLocals.contains(address);
}

[[noreturn]] __attribute__((noinline)) void stopAtBadAddress(unsigned long long address)
{
    const InRuntime inRuntime;
    stop(inKernel("not-a-shared-address", {hexadecimal(address)}));
}

} // namespace

unsigned toSharedAddress(const volatile void* pointer)
{
    const Address address = addressOf(pointer);
    if (isThreadLocal(address))
        return static_cast<unsigned>(address - windows.starts[1] + windowBytes);
    std::size_t window = windows.count - 1;
    const auto isNear = [&](Address middle) { return address - middle + mostSharedBytes <= 2 * mostSharedBytes; };
    while (window >= threadLocalWindows && !isNear(windows.starts[window] + windowBytes / 2))
        --window;
    if (window < threadLocalWindows) {
        if (windows.count == mostWindows)
            refuse("taking the shared addresses of so many variables");
        window = windows.count++;
        windows.starts[window] = address / keptAlignment * keptAlignment - windowBytes / 2;
    }
    return static_cast<unsigned>(window * windowBytes + address - windows.starts[window]);
}

void* fromSharedAddress(unsigned long long address)
{
    if (address >> 32U != 0) // a pointer that was never converted, of which a GPU uses only the low bits
        return pointerTo(address);
    const std::size_t window = address / windowBytes;
    if (window >= mostWindows || windows.starts[window] == 0)
        stopAtBadAddress(address);
    return pointerTo(windows.starts[window] + address % windowBytes);
}

bool isInShared(const volatile void* pointer)
{
    const Address address = addressOf(pointer);
    if (isThreadLocal(address) || Span{addressOf(dynamicSharedMemory()), mostSharedBytes}.contains(address))
        return true;
    if (!checks::areOn || isHelper)
        return false;
    const InRuntime inRuntime;
    const Allocation* allocation = memory().find(address);
    return allocation != nullptr && allocation->isShared();
}

bool isInLocal(const volatile void* pointer)
{
    return !isThreadLocal(addressOf(pointer)) && runner().stack().contains(addressOf(pointer));
}

} // namespace warpdesk_emu

unsigned __nvvm_get_smem_pointer(void* pointer) // NOLINT(readability-identifier-naming)
{
    return warpdesk_emu::toSharedAddress(pointer);
}
