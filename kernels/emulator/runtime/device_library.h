// SPDX-License-Identifier: MIT
#pragma once

#include <cstdarg>

// As on a GPU, what kernels print is held until the host waits for them.
namespace warpdesk_emu {

// Sorts the launch that has just ended by block, so that its output is the same on any number of workers.
void orderKernelOutput();
void flushKernelOutput();

// Gives the number of conversions, as a GPU's printf does.
int printInKernel(const char* format, std::va_list arguments);
// As on a GPU, the program goes on, and learns of it from its next call.
[[noreturn]] void failAssertionInKernel(const char* condition, const char* file, unsigned line, const char* function);

} // namespace warpdesk_emu
