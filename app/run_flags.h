#pragma once

#include "app/command_line.h"
#include "core/run/run_options.h"

// The flags of `run` that stand for RunOptions.
namespace warpdesk {

void addRunFlags(CommandLine& line);
// Throws InputError.
[[nodiscard]] RunOptions readRunFlags(const CommandLine& line);
[[nodiscard]] QStringList runFlagsFor(FlagScope scope);

} // namespace warpdesk
