// SPDX-License-Identifier: MIT
#pragma once

#include "runtime/span.h"

#include <array>
#include <string>
#include <vector>

namespace warpdesk_emu {

// An address within a call instruction of the program.
enum class Site : Address {};

#define WARPDESK_EMU_CALLER \
    static_cast<::warpdesk_emu::Site>(::warpdesk_emu::addressOf(__builtin_return_address(0)) - 1)

// The calls that led to some point, innermost first. Cheap to take: lines are looked up only for a report.
struct Trace {
    std::array<Site, 16> sites{};

    [[nodiscard]] static Trace here();
};

// Without the kernel's own frame, so that the innermost line of the program is the launch.
[[nodiscard]] Trace traceOfLaunch(Site wrapper);

struct Line {
    std::string file;
    int number = 0;
};

// Relative, if it is within the current folder.
[[nodiscard]] std::string shortPath(const std::string& path);
// Innermost first: an inlined call gives several.
[[nodiscard]] std::vector<Line> linesAt(Site site);
// The program's own line, rather than one in a system header or the emulator's. Empty if there is none.
[[nodiscard]] Line lineOf(Site site);
// As "file:line".
[[nodiscard]] std::string placeOf(Site site);
[[nodiscard]] std::string placeOf(const Trace& trace);

} // namespace warpdesk_emu
