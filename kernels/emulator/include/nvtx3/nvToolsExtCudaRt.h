// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "../driver_types.h"
#include "nvToolsExt.h"

WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCudaDevice, , int device, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCudaStream, , cudaStream_t stream, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCudaEvent, , cudaEvent_t event, )

#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#define nvtxNameCudaStream nvtxNameCudaStreamA
#define nvtxNameCudaEvent nvtxNameCudaEventA
