#pragma once

#include "app/command_line.h"
#include "core/findings/finding.h"
#include "core/project/project.h"
#include "core/workspace/choices.h"

namespace warpdesk {

void addProfileOptions(CommandLine& line);
void addFreshProfileOption(CommandLine& line);

// What the options say, whatever the window remembers, so that a command means the same to everyone. It has an nvcc
// only if one was named. Throws InputError.
[[nodiscard]] Profile readProfile(const CommandLine& line, Profile profile = {});
[[nodiscard]] std::optional<BuildType> readType(const CommandLine& line);
// The options laid over a project's Profiles. The standard and the flags go to both sides, and the compiler to the
// type's.
[[nodiscard]] Profiles readProfiles(const CommandLine& line, Profiles profiles);
[[nodiscard]] bool changesProfiles(const CommandLine& line);
[[nodiscard]] bool hasProfileOption(const CommandLine& line);
// Whether an option was given that only makes sense on a GPU.
[[nodiscard]] bool asksForGpu(const CommandLine& line);
// A note for each option that means something only to nvcc, if the Profile is the emulator's.
[[nodiscard]] QList<Finding> ignoredOptions(
    const CommandLine& line, const Profile& profile, Subject subject = Subject::OwnCode);

} // namespace warpdesk
