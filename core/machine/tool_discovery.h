#pragma once

#include "core/machine/system.h"
#include "core/machine/tools.h"

namespace warpdesk {

template <typename Tool>
struct Found {
    QList<Tool> tools;
    QList<FaultyTool> faulty;
};

// Finds the CUDA toolkits. `chosen` are further places to look, as for inspectToolkit.
[[nodiscard]] Found<Toolkit> discoverToolkits(const System& system, const QStringList& chosen = {});
// Describes the toolkit at `place`: its folder, its bin, include or library folder, or its nvcc. Throws InputError.
[[nodiscard]] Toolkit inspectToolkit(const System& system, const QString& place);
// Returns the nvcc of the toolkit at `place`, as for inspectToolkit, with links resolved. It is empty if there is none.
[[nodiscard]] QString findNvcc(const System& system, const QString& place);
// The names of the variables that are set, and should each lead to a toolkit.
[[nodiscard]] QStringList toolkitVariables(const System& system);

[[nodiscard]] Found<HostCompiler> discoverHostCompilers(
    const System& system, const QList<Toolkit>& toolkits, const QString& chosen = {});
// Describes the compiler at a path, or of a name on PATH. Throws InputError.
[[nodiscard]] HostCompiler inspectHostCompiler(const System& system, const QString& nameOrPath);

// Finds the CMake on PATH, or else one that came with these compilers' Visual Studio.
[[nodiscard]] Found<Cmake> discoverCmake(const System& system, const QList<HostCompiler>& compilers = {});
// Finds micromamba, mamba or conda, preferring the quickest. The path is empty if there is none.
[[nodiscard]] QString findCondaProgram(const System& system);

} // namespace warpdesk
