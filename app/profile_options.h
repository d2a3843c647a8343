#pragma once

#include "app/command_line.h"
#include "core/build/profile.h"
#include "core/doctor/finding.h"

namespace warpdesk {

void addProfileOptions(CommandLine& line);

// What the options say, whatever the window remembers, so that a command means the same to everyone. It has an nvcc
// only if one was named. Throws InputError.
[[nodiscard]] Profile readProfile(const CommandLine& line);
[[nodiscard]] bool hasProfileOption(const CommandLine& line);
// Those given that mean something only to nvcc.
[[nodiscard]] QStringList gpuOptionsIn(const CommandLine& line);
// A note for each of those, if the Profile is the emulator's.
[[nodiscard]] QList<Finding> ignoredOptions(const CommandLine& line, const Profile& profile);

} // namespace warpdesk
