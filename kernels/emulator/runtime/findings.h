// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/trace.h"
#include "vector_types.h"

#include <optional>
#include <string>
#include <vector>

namespace warpdesk_emu {

// Its words are in findings.json, under "emu-" and the id.
struct Finding {
    std::string id;
    std::vector<std::string> arguments = {};
};

[[nodiscard]] std::string describe(uint3 index);
[[nodiscard]] std::string hexadecimal(std::uint64_t value);
// Makes a Finding with the running thread's place, block and index before the other arguments.
[[nodiscard]] Finding inKernel(
    const char* id, const std::vector<std::string>& more = {}, const std::string& place = placeOf(Trace::here()));
// Makes a Finding with the caller's place before the other arguments.
[[nodiscard]] Finding onHost(const char* id, std::vector<std::string> more = {});

// Once for each id and place.
void warn(const Finding& finding);
// Holds back a mistake that may yet have a better explanation. Whatever stops the program next shows it instead.
void holdProblem(std::optional<Finding> finding);
[[nodiscard]] bool holdsProblem();
void stopIfProblemHeld();
// Ends the program with exit code 1.
[[noreturn]] void stop(const Finding& finding);
// The same, except that a block which is being recorded first runs on to its end.
void stopSoon(const Finding& finding);

enum class Report { Warning, StopSoon, Stop };
// Set while a block is being recorded. It is told of each Finding before that is printed.
inline void (*observeFinding)(const Finding& finding, Report report) = nullptr;

// Ends the program with exit code 0, since the fault is not its own.
[[noreturn]] void giveUp(const Finding& note);

[[noreturn]] void endProgram(int exitCode);

// Whether WARPDESK_EMU_IGNORE lists it.
[[nodiscard]] bool isIgnored(const char* id);

} // namespace warpdesk_emu
