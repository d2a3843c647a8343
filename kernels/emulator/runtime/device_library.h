// SPDX-License-Identifier: MIT
#pragma once

// As on a GPU, what kernels print is held until the host waits for them.
namespace warpdesk_emu {

// Sorts the launch that has just ended by block, so that its output is the same on any number of workers.
void orderKernelOutput();
void flushKernelOutput();

} // namespace warpdesk_emu
