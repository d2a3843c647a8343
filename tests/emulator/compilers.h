#pragma once

#include "core/base/files.h"
#include "core/base/locations.h"
#include "tests/support/support.h"

namespace warpdesk::test {

[[nodiscard]] inline QString emulatorSource(const QString& name = {})
{
    return installedPath("tests/emulator/sources/" + name);
}

// "g++" or "clang++", in whichever version is installed. Empty if there is none.
[[nodiscard]] inline QString findCompiler(const QString& family)
{
    for (const HostCompiler& compiler : thisMachine().hostCompilers)
        if (QFileInfo(compiler.path).fileName().startsWith(family))
            return compiler.path;
    return {};
}

// Whether this source includes Thrust or libcu++, and the emulator was built without them.
[[nodiscard]] inline bool lacksCcclFor(const QString& name)
{
    return !emulatorShipsCccl() && QFile::exists(emulatorSource(name))
        && QString::fromUtf8(readFile(emulatorSource(name))).contains(QRegularExpression("#include <(thrust|cuda)/"));
}

} // namespace warpdesk::test

#define REQUIRE_COMPILER(family)                        \
    if (warpdesk::test::findCompiler(family).isEmpty()) \
    QSKIP(qPrintable("This machine has no " + QString(family)))
