// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"

#include <vector>

// All that the runtime asks of the operating system.
namespace warpdesk_emu::platform {

// At least the size of a page on any system.
inline constexpr std::size_t pageBytes = 64 << 10;
inline constexpr std::size_t hugePageBytes = 2 << 20;

[[nodiscard]] unsigned usableCores();
[[nodiscard]] std::size_t physicalMemoryBytes();

[[nodiscard]] std::size_t largestReservation();
// Addresses with no memory behind them. Empty if the system refuses.
[[nodiscard]] Span reserve(std::size_t bytes);
enum class Pages { Closed, Open };
// Pages that are opened for the first time hold zeros.
bool protect(Span pages, Pages state);
// A stack takes memory only as it grows. Windows, which counts every open page against a limit, opens this much at
// first.
inline constexpr std::size_t firstStackBytes = 32 << 10;
bool openStack(Span pages);
void preferHugePages(Span pages);
// Back to being merely reserved.
void discard(Span pages);

// Linux shows a stack overflow as a bad access. Only Arm traps on a misaligned atomic.
enum class Trap { BadAccess, Division, StackOverflow, Misaligned };
// The handler returns true if it has removed the cause. Otherwise the program gets the signal as it would have.
void catchTraps(bool (*handler)(Trap trap, Address address));
// So that the handler can run in this thread after its stack has overflowed.
void prepareThreadForTraps();
// Does nothing without a debugger.
void breakIntoDebugger();

// These serve the checks and the estimates, which Windows lacks.
// Lets the byte of code there be changed. False if the system refuses.
[[nodiscard]] bool unlockCode(Address code);
[[nodiscard]] std::vector<Span> readOnlyParts();
// The program's thread_local variables, in this thread.
[[nodiscard]] Span threadLocalPart();
// The mangled name of the function that holds this code. Empty if the program has been stripped.
[[nodiscard]] const char* symbolAround(Address code);
// Where the function that holds this code begins.
[[nodiscard]] Address functionAround(Address code);

} // namespace warpdesk_emu::platform
