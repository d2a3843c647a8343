// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

#include <stddef.h>

// What the driver adds to the source for the checks alone.
namespace warpdesk_emu {

// The thread has run to its kernel's closing brace, with no `return`.
void reachKernelEnd();
// It is about to `return;` from a __device__ function that has a barrier.
void returnEarly();

// Lives for one call that copies to or from a variable, whose size only the compiler knows.
struct CopiedVariable {
    CopiedVariable(const volatile void* start, size_t size, const char* variableName);
    CopiedVariable(const CopiedVariable&) = delete;
    ~CopiedVariable();

    const volatile void* address;
    size_t bytes; // 0 where it is unknown
    const char* name;
    const CopiedVariable* outer;
};

} // namespace warpdesk_emu
