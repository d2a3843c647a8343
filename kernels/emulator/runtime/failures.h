// SPDX-License-Identifier: MIT
#pragma once

#include "driver_types.h"
#include "runtime/findings.h"

// A launch, kernel or call that failed. That is the program's own business if it reads the error. If it does not, the
// failure is reported when the program ends or is stopped.
namespace warpdesk_emu {

// Only the first is kept, until the program has read it.
[[nodiscard]] bool holdsUnnoticedFailure();
void holdFailure(const Finding& finding);
// The running kernel has failed, and so will every later call.
void failKernel(cudaError_t error, const Finding& finding);

// A call is returning an error: the held failure's, or one of its own.
void noteErrorReturned(bool tellsOfHeldFailure);
// That error goes to nobody after all. Says whether it told of the held failure.
bool noteErrorLost();

// A call of cuBLAS or cuRAND has failed, and nothing looks at its status.
void noteStatusLost(const char* call, const char* status);

// Says whether there was a problem to show.
bool showUnnoticedFailure();

} // namespace warpdesk_emu
