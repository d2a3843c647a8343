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

// Set in a program whose kernels may call a library of templates, such as CUB or libcu++.
inline bool hasLibraryCode = false;
// Whether the program's own source has this code. Fast, after the first time for each site.
[[nodiscard]] bool isOwn(Site site);
// The nearest call in the program's own source, or else the site itself. `frame` is that of the function called there.
[[nodiscard]] Site ownCaller(Site site, const void* frame, Span stack);

// For a site that a Finding may name after its thread has moved on. Only checked blocks keep frame pointers to follow.
#define WARPDESK_EMU_OWN_CALLER                                                                        \
    (::warpdesk_emu::hasLibraryCode && ::warpdesk_emu::checks::isChecking ? ::warpdesk_emu::ownCaller( \
         WARPDESK_EMU_CALLER, __builtin_frame_address(0), ::warpdesk_emu::activeRunner->stack())       \
                                                                          : WARPDESK_EMU_CALLER)

// The calls that led to some point, innermost first. Cheap to take: lines are looked up only for a report.
// Thrust's calls go deeper than this, so a program that has library code keeps only its own.
struct Trace {
    std::array<Site, 16> sites{};

    [[nodiscard]] static Trace here();
};

// For work that has no line of the program's on its stack, such as a copy that a kernel queued. Gives the one before.
Site setLibraryCaller(Site site);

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
// As "file:line". For a kernel that is all a library's, that is the line which led to its launch.
[[nodiscard]] std::string placeOf(Site site);
[[nodiscard]] std::string placeOf(const Trace& trace);

} // namespace warpdesk_emu
