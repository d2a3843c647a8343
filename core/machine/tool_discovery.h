#pragma once

#include "core/machine/system.h"
#include "core/machine/tools.h"

namespace warpdesk {

template <typename Tool>
struct Found {
    QList<Tool> tools;
    QList<FaultyTool> faulty;
};

// `chosen` are further places to look, as for inspectToolkit.
[[nodiscard]] Found<Toolkit> discoverToolkits(const System& system, const QStringList& chosen = {});
// `place` is a toolkit's folder, its bin, include or library folder, or its nvcc. Throws InputError.
[[nodiscard]] Toolkit inspectToolkit(const System& system, const QString& place);
// The nvcc of such a place, with links resolved. Empty if there is none.
[[nodiscard]] QString findNvcc(const System& system, const QString& place);
// The names of the variables that are set, and should each lead to a toolkit.
[[nodiscard]] QStringList toolkitVariables(const System& system);

[[nodiscard]] Found<HostCompiler> discoverHostCompilers(
    const System& system, const QList<Toolkit>& toolkits, const QString& chosen = {});
// `nameOrPath` is a path, or a name on PATH. Throws InputError.
[[nodiscard]] HostCompiler inspectHostCompiler(const System& system, const QString& nameOrPath);

// The one on PATH, or else one that came with these compilers' Visual Studio.
[[nodiscard]] Found<Cmake> discoverCmake(const System& system, const QList<HostCompiler>& compilers = {});
// micromamba, mamba or conda, the quickest first. Empty if there is none.
[[nodiscard]] QString findCondaProgram(const System& system);

} // namespace warpdesk
