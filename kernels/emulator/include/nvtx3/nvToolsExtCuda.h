// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include "nvToolsExt.h"

struct CUctx_st;
struct CUstream_st;
struct CUevent_st;

WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCuDevice, , int device, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCuContext, , struct CUctx_st* context, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCuStream, , struct CUstream_st* stream, )
WARPDESK_EMU_NVTX_TEXT(void, nvtxNameCuEvent, , struct CUevent_st* event, )

#define nvtxNameCuDevice nvtxNameCuDeviceA
#define nvtxNameCuContext nvtxNameCuContextA
#define nvtxNameCuStream nvtxNameCuStreamA
#define nvtxNameCuEvent nvtxNameCuEventA
