#pragma once

#include "core/base/command.h"
#include "core/machine/system.h"
#include "core/project/project.h"

namespace warpdesk {

// What a project's Profiles come to on one machine.
struct ProjectTools {
    Profiles resolved; // the GPU's has no nvcc if there is no toolkit, but it always has architectures
    Toolkit toolkit = {};
    QString kernelCompiler = {}; // for ProgramKind::Driver: one that nvcc accepts, whatever the program is built with
    QString emulator = {};
    bool usesMsvc = false; // so its paths mean nothing to gcc or a Makefile

    // The release of the toolkit that a project is written for, also where there is no toolkit.
    [[nodiscard]] QVersionNumber release() const
    {
        return toolkit.nvcc.isEmpty() ? QVersionNumber(13, 0) : toolkit.release();
    }
};

// The emulator's driver looks only on PATH, where the compiler of a conda environment is not. `tools` is asked only
// then.
[[nodiscard]] Profile withEmulatorsCompiler(
    const System& system, Profile profile, const std::function<Machine()>& tools);

// A tool that the machine lacks gives way to the best that it has, since projects move between machines.
[[nodiscard]] ProjectTools chooseTools(Profiles asked, ProgramKind kind, const Machine& machine);

// Throws InputError if the toolkit cannot build for the architectures.
void requireAcceptedTargets(const ProjectTools& tools);

// Whether the tools in the manifest are still there, so that a build need not look for any.
[[nodiscard]] bool hasItsTools(const Manifest& manifest, BuildType type);

// What makes a terminal or a build find the Profile's toolkit first.
[[nodiscard]] QList<EnvironmentChange> toolkitVariablesFor(const Profile& resolved);

// A program of that name in the toolkit, or failing that on PATH. Empty if there is none.
[[nodiscard]] QString findToolkitProgram(const QString& nvcc, const QString& name);

} // namespace warpdesk
