// SPDX-License-Identifier: MIT
#include "cuda.h"
#include "runtime/api_call.h"
#include "runtime/properties.h"

#include <array>
#include <cstdio>

using namespace warpdesk_emu;

namespace {

struct ErrorWords {
    CUresult error;
    const char* name;
    const char* text;
};

constexpr std::array<ErrorWords, 9> errors{{
    {CUDA_SUCCESS, "CUDA_SUCCESS", "no error"},
    {CUDA_ERROR_INVALID_VALUE, "CUDA_ERROR_INVALID_VALUE", "invalid argument"},
    {CUDA_ERROR_OUT_OF_MEMORY, "CUDA_ERROR_OUT_OF_MEMORY", "out of memory"},
    {CUDA_ERROR_NOT_INITIALIZED, "CUDA_ERROR_NOT_INITIALIZED", "initialization error"},
    {CUDA_ERROR_DEINITIALIZED, "CUDA_ERROR_DEINITIALIZED", "driver shutting down"},
    {CUDA_ERROR_NO_DEVICE, "CUDA_ERROR_NO_DEVICE", "no CUDA-capable device is detected"},
    {CUDA_ERROR_INVALID_DEVICE, "CUDA_ERROR_INVALID_DEVICE", "invalid device ordinal"},
    {CUDA_ERROR_NOT_SUPPORTED, "CUDA_ERROR_NOT_SUPPORTED", "operation not supported"},
    {CUDA_ERROR_UNKNOWN, "CUDA_ERROR_UNKNOWN", "unknown error"},
}};

// Unlike the runtime's calls, these leave cudaGetLastError alone.
template <typename Value>
CUresult answer(Value* place, Value value, CUdevice device = 0)
{
    if (device != 0)
        return CUDA_ERROR_INVALID_DEVICE;
    if (place == nullptr)
        return CUDA_ERROR_INVALID_VALUE;
    *place = value;
    return CUDA_SUCCESS;
}

CUresult describe(CUresult error, const char* ErrorWords::*words, const char** place)
{
    for (const ErrorWords& each : errors)
        if (each.error == error)
            return answer(place, each.*words);
    answer<const char*>(place, nullptr);
    return CUDA_ERROR_INVALID_VALUE;
}

} // namespace

CUresult cuInit(unsigned flags)
{
    return flags == 0 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuDriverGetVersion(int* version)
{
    return answer(version, CUDA_VERSION);
}

CUresult cuGetErrorName(CUresult error, const char** name)
{
    return describe(error, &ErrorWords::name, name);
}

CUresult cuGetErrorString(CUresult error, const char** text)
{
    return describe(error, &ErrorWords::text, text);
}

CUresult cuDeviceGetCount(int* count)
{
    return answer(count, 1);
}

CUresult cuDeviceGet(CUdevice* device, int ordinal)
{
    return answer(device, ordinal, ordinal);
}

CUresult cuDeviceGetName(char* name, int length, CUdevice device)
{
    const DeviceLock lock;
    const CUresult status = answer(length > 0 ? name : nullptr, '\0', device);
    if (status == CUDA_SUCCESS)
        static_cast<void>(std::snprintf(name, static_cast<std::size_t>(length), "%s", describeDevice().name));
    return status;
}

CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device)
{
    const DeviceLock lock;
    const std::optional<int> found = deviceAttribute(attribute);
    return found ? answer(value, *found, device) : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuDeviceComputeCapability(int* major, int* minor, CUdevice device)
{
    const CUresult status = cuDeviceGetAttribute(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
    return status != CUDA_SUCCESS ? status
                                  : cuDeviceGetAttribute(minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
}

CUresult cuDeviceTotalMem(size_t* bytes, CUdevice device)
{
    const DeviceLock lock;
    return answer(bytes, describeDevice().totalGlobalMem, device);
}
