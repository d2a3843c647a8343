#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace warpdesk {

// Found from the running program, so that an installation can be moved.
[[nodiscard]] inline QString installedPath(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" + relative);
}

[[nodiscard]] inline QString probeProgram()
{
    return installedPath("libexec/warpdesk/warpdesk-probe");
}

[[nodiscard]] inline QString builtInLessonsProgram()
{
    return installedPath("libexec/warpdesk/warpdesk-lessons");
}

[[nodiscard]] inline QString emulatorCompiler()
{
    return installedPath("libexec/warpdesk/warpdesk-emucc");
}

[[nodiscard]] inline QString buildCacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/warpdesk/builds";
}

} // namespace warpdesk
