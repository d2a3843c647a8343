#pragma once

#include "core/base/locations.h"
#include "tests/support/support.h"

namespace warpdesk::test {

[[nodiscard]] inline QString emulatorSource(const QString& name = {})
{
    return installedPath("tests/emulator/sources/" + name);
}

[[nodiscard]] inline CommandOutput runPatiently(const Command& command)
{
    return runToEnd(command, std::chrono::milliseconds(patienceMilliseconds));
}

// "g++" or "clang++", in whichever version is installed. Empty if there is none.
[[nodiscard]] inline QString findCompiler(const QString& family)
{
    QString found = QStandardPaths::findExecutable(family);
    for (int version = 30; found.isEmpty() && version >= 14; --version)
        found = QStandardPaths::findExecutable(family + '-' + QString::number(version));
    return found;
}

} // namespace warpdesk::test

#define REQUIRE_COMPILER(family)                        \
    if (warpdesk::test::findCompiler(family).isEmpty()) \
    QSKIP(qPrintable("This machine has no " + QString(family)))
