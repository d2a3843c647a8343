// SPDX-License-Identifier: MIT
#pragma once

#include "emu/launch.h"
#include "runtime/copy.h"

// The runtime's calls as device code has them. Each is for the running thread, and keeps its own error for it.
namespace warpdesk_emu {

void keepErrorInKernel(cudaError_t error);
[[nodiscard]] cudaError_t lastErrorInKernel();

// Threads take turns on a worker, and one may have to wait while it works out a launch's arguments.
void beginLaunchInKernel(const Launch& launch);
void endLaunchInKernel(const Launch& launch);
[[nodiscard]] const Launch* innermostLaunchInKernel();
[[nodiscard]] cudaError_t launchInKernel(const Kernel& kernel, const Launch& launch, Site wrapper);

[[nodiscard]] cudaError_t allocateInKernel(void** pointer, std::size_t bytes);
[[nodiscard]] cudaError_t freeInKernel(void* pointer);
[[nodiscard]] cudaError_t copyInKernel(const Copy& copy, cudaStream_t stream);

[[nodiscard]] cudaError_t createStreamInKernel(cudaStream_t* stream, unsigned flags);
[[nodiscard]] cudaError_t createEventInKernel(cudaEvent_t* event, unsigned flags);
[[nodiscard]] cudaError_t destroyInKernel(const void* streamOrEvent);
[[nodiscard]] cudaError_t recordEventInKernel(cudaEvent_t event, cudaStream_t stream);
[[nodiscard]] cudaError_t waitForEventInKernel(cudaStream_t stream, cudaEvent_t event);

void endDeviceRuntimeOfGrid();
void endDeviceRuntimeOfFamily();

// What cudaLimitDevRuntimePendingLaunchCount is set to.
[[nodiscard]] std::size_t pendingLaunchLimit();

} // namespace warpdesk_emu
