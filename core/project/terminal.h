#pragma once

#include "core/project/project.h"

// Terminals, IDEs and debuggers. Each function throws InputError if the program that it needs is not installed.
namespace warpdesk {

// Opens a terminal in `folder` that finds the Profile's toolkit, and runs `inside` there, or else a shell.
[[nodiscard]] Command terminalCommand(const QString& folder, const Profile& resolved, const QStringList& inside = {});

// Opens the project's solution, or else its folder, in the Visual Studio of the Profile's compiler or failing that in
// another.
[[nodiscard]] Command visualStudioCommand(const Project& project, const Profile& resolved, const Machine& machine);

// The debugger's path: cuda-gdb for a GPU's program, and gdb for the emulator's.
[[nodiscard]] QString findDebugger(const Profile& resolved);

} // namespace warpdesk
