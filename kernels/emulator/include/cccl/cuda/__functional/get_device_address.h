// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// For a host compiler, libcu++ would give the host's address.

#include <cuda_runtime.h>
#include <emu/launch.h>

namespace cuda {

template <typename Variable>
[[nodiscard]] Variable* get_device_address(Variable& variable)
{
    void* address = const_cast<::std::remove_cv_t<Variable>*>(__builtin_addressof(variable));
    if (!warpdesk_emu::isOnDevice && cudaGetSymbolAddress(&address, variable) != cudaSuccess)
        warpdesk_emu::refuse("cuda::get_device_address of a variable that is not on the device");
    return static_cast<Variable*>(address);
}

} // namespace cuda
