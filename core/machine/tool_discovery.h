#pragma once

#include "core/machine/machine.h"
#include "core/machine/system.h"

namespace warpdesk {

// `chosen` are further places to look, as for inspectToolkit.
[[nodiscard]] QList<Toolkit> discoverToolkits(const System& system, const QStringList& chosen = {});
// `place` is a toolkit's folder, its bin folder or its nvcc. Throws InputError.
[[nodiscard]] Toolkit inspectToolkit(const System& system, const QString& place);

[[nodiscard]] QList<HostCompiler> discoverHostCompilers(const System& system, const QList<Toolkit>& toolkits);
// `nameOrPath` is a path, or a name on PATH. Throws InputError.
[[nodiscard]] HostCompiler inspectHostCompiler(const System& system, const QString& nameOrPath);

// A command for nvcc or a compiler, in English and without the variables that would add flags behind a Profile's back.
[[nodiscard]] Command compilerCommand(const QString& program, const QStringList& arguments);

} // namespace warpdesk
