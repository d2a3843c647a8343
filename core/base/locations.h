#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace warpdesk {

// Found from the running program, so that an installation can be moved.
[[nodiscard]] inline QString installedPath(const QString& relative)
{
    const QString folder = QCoreApplication::applicationDirPath();
    return QDir::cleanPath(folder + (folder.endsWith("/libexec/warpdesk") ? "/../../" : "/../") + relative);
}

[[nodiscard]] inline QString probeProgram()
{
    return installedPath("libexec/warpdesk/warpdesk-probe");
}

[[nodiscard]] inline QString agentProgram()
{
    return installedPath("libexec/warpdesk/warpdesk-agent");
}

[[nodiscard]] inline QString builtInLessonsProgram()
{
    return installedPath("libexec/warpdesk/warpdesk-lessons");
}

[[nodiscard]] inline QString emulatorCompiler()
{
    return installedPath("libexec/warpdesk/warpdesk-emucc");
}

[[nodiscard]] inline QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/warpdesk";
}

[[nodiscard]] inline QString buildCacheFolder()
{
    return cacheFolder() + "/builds";
}

// Holds a file for each Run.
[[nodiscard]] inline QString keptRunsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpdesk/runs";
}

// Holds a folder for each toolkit that Warpdesk has installed.
[[nodiscard]] inline QString installedToolkitsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/warpdesk/toolkits";
}

// Lies beside a folder in there for as long as that is being made or removed.
[[nodiscard]] inline QString unfinishedMark(const QString& folder)
{
    return folder + ".unfinished";
}

[[nodiscard]] inline QString installationStamp(const QString& toolkitFolder)
{
    return toolkitFolder + "/installed-by-warpdesk";
}

} // namespace warpdesk
