#pragma once

#include "app/command_line.h"
#include "core/build/profile.h"

namespace warpdesk {

void addProfileOptions(CommandLine& line);

struct ChosenProfile {
    Machine machine;
    Profile profile;
};

// Discovers the machine, with the toolkit that the options name. With no Profile option the Profile is Built-in,
// whatever the window remembers, so that a command means the same to everyone. Throws InputError.
[[nodiscard]] ChosenProfile chooseProfile(const CommandLine& line);

} // namespace warpdesk
