// SPDX-License-Identifier: MIT
#include "emu/launch.h"
#include "runtime/in_runtime.h"
#include "runtime/lasting.h"

#include <map>

namespace warpdesk_emu {
namespace {

// Filled before main(), and only read after that.
struct KnownKernels : std::map<const void*, KernelInfo> { };

} // namespace

bool registerKernel(const void* address, const KernelInfo& info)
{
    const InRuntime inRuntime;
    return lasting<KnownKernels>().emplace(address, info).second;
}

const KernelInfo* kernelAt(const void* address)
{
    const InRuntime inRuntime;
    const KnownKernels& kernels = lasting<KnownKernels>();
    const auto found = kernels.find(address);
    return found != kernels.end() ? &found->second : nullptr;
}

} // namespace warpdesk_emu
