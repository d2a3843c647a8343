// SPDX-License-Identifier: MIT
#pragma once
#pragma GCC system_header

// What the driver adds to a file that uses a library of templates, so that Findings name the program's own lines.
namespace warpdesk_emu {

// Before main(). Headers within the folder, which may be empty, are a library's too.
void noteLibraryCode(const char* folder);

// Lives while a kernel from a library's header runs, and remembers which line of the program led to it.
struct LibraryLaunch {
    LibraryLaunch();
    LibraryLaunch(const LibraryLaunch&) = delete;
    ~LibraryLaunch();
};

} // namespace warpdesk_emu
