#pragma once

#include "core/base/command.h"

#include <chrono>

namespace warpdesk::test {

// Runs the `functions` of a QtTest class in a child, and prints its log. If one of them crashes or hangs, it fails, and
// a new child runs those after it. True if all passed.
//
// A hang is `idleLimit` with nothing logged and hardly any CPU used by the child and its descendants, so slow work on a
// busy machine is not taken for one. With no limit, only the tests' own deadlines apply.
[[nodiscard]] bool superviseTest(
    const Command& test, QStringList functions, std::optional<std::chrono::milliseconds> idleLimit);

} // namespace warpdesk::test
