#pragma once

#include "core/findings/finding.h"
#include "core/machine/system.h"
#include "core/profile/profile.h"

namespace warpdesk {

// What a build of the user's files will use.
struct BuildSetup {
    Profile profile; // resolved, if there is a compiler
    Machine machine = {}; // only as much of it as the build needs, since asking the driver can take seconds
    QList<Finding> findings = {}; // a blocker if there is no compiler, and otherwise notes on the program

    [[nodiscard]] bool hasCompiler() const { return !compilerOf(profile).isEmpty(); }
};

enum class TypeChoice { Explicit, Default };

// Fills in the toolkit and the architectures. With no toolkit, a default type gives way to EmuDebug.
[[nodiscard]] BuildSetup setUpBuild(const System& system, const Profile& asked, TypeChoice typeChoice);

} // namespace warpdesk
