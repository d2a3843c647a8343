#pragma once

#include "core/replay/replay.h"

namespace warpdesk {

// The compiler names variables and a kernel's pointer parameters. This names the rest, such as dynamic shared memory
// and a pointer within a struct, after the lines that use them, and guesses what numbers they hold.
void nameArraysFromSource(Replay& replay);

} // namespace warpdesk
