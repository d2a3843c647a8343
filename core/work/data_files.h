#pragma once

#include "core/project/project.h"

namespace warpdesk {

// Throws InputError if a benchmark's code asks for a data file that cannot hold the array. It reads the calls without
// compiling them, so it knows only types that C++ or CUDA name, and counts that are made of numbers and constants.
// The program itself checks the rest, before it measures anything at that size.
void requireFittingDataFiles(const Project& project);

} // namespace warpdesk
