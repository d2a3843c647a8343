// SPDX-License-Identifier: MIT
#include "runtime/api_call.h"
#include "runtime/checks.h"
#include "runtime/device_limits.h"
#include "runtime/workers.h"

namespace warpdesk_emu {

// A kernel's own static variables arrive from within it, on any worker, while the launch holds the device's lock.
bool registerVariable(const volatile void* address, size_t bytes, const char* name, Access access)
{
    if (isOnDevice && !checks::isChecking)
        return true;
    const InRuntime inRuntime;
    const std::optional<DeviceLock> lock = isOnDevice ? std::nullopt : std::optional<DeviceLock>(std::in_place);
    if (memory().find(addressOf(address)) != nullptr)
        return true;
    const Space space = access == Access::Managed                          ? Space::ManagedVariable
        : access == Access::ReadOnly || access == Access::ReadOnlyConstant ? Space::ConstVariable
                                                                           : Space::Variable;
    Allocation& variable = memory().adopt({addressOf(address), bytes}, space, name);
    variable.hostKnowsAddress = isOnDevice || space != Space::Variable;
    variable.isInConstantMemory = access == Access::Constant || access == Access::ReadOnlyConstant;
    return true;
}

void* dynamicSharedMemory()
{
    struct alignas(1024) Buffer {
        std::array<char, mostSharedBytes> bytes;
    };
    if (checks::areOn && !isHelper)
        return checks::dynamicSharedMemory();
    static thread_local const auto buffer = std::make_unique<Buffer>();
    return buffer.get();
}

} // namespace warpdesk_emu
