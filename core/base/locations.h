#pragma once

#include "core/base/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace warpdesk {

[[nodiscard]] inline QString programFile(const QString& name)
{
    return name + platform::traits.programSuffix;
}

// Returns a path in the installation. It is found from the running program, so that an installation can be moved.
[[nodiscard]] inline QString installedPath(const QString& relative)
{
    static const QString folder = QCoreApplication::applicationDirPath(); // whose own cache is not safe for threads
    if (platform::isWindows) // where the programs lie at the top, beside their DLLs
        return QDir::cleanPath(folder + (QFile::exists(folder + "/warpdesk.exe") ? "/" : "/../") + relative);
    return QDir::cleanPath(folder + (folder.endsWith("/libexec/warpdesk") ? "/../../" : "/../") + relative);
}

[[nodiscard]] inline QString helperProgram(const QString& name)
{
    return installedPath(platform::isWindows ? programFile(name) : "libexec/warpdesk/" + name);
}

[[nodiscard]] inline QString probeProgram()
{
    return helperProgram("warpdesk-probe");
}

[[nodiscard]] inline QString agentProgram()
{
    return helperProgram("warpdesk-agent");
}

[[nodiscard]] inline QString builtInLessonsProgram()
{
    return helperProgram("warpdesk-lessons");
}

// The emulator's compiler driver, or nothing where there is none.
[[nodiscard]] inline QString emulatorCompiler()
{
    return platform::traits.hasEmulatorCompiler ? helperProgram("warpdesk-emucc") : QString();
}

// Whether Thrust and libcu++ were at hand when this Warpdesk was built.
[[nodiscard]] inline bool emulatorShipsCccl()
{
    return QFile::exists(installedPath("libexec/warpdesk/emulator/cccl"));
}

// Returns Warpdesk's folder within one of the user's standard folders. On Windows that is read from `windowsVariable`,
// which Qt would ignore.
[[nodiscard]] inline QString userFolder(QStandardPaths::StandardLocation location, const char* windowsVariable)
{
    return (platform::isWindows ? QDir::fromNativeSeparators(qEnvironmentVariable(windowsVariable))
                                : QStandardPaths::writableLocation(location))
        + "/warpdesk";
}

[[nodiscard]] inline QString settingsFile()
{
    return userFolder(QStandardPaths::GenericConfigLocation, "APPDATA") + "/warpdesk.ini";
}

[[nodiscard]] inline QString dataFolder()
{
    return userFolder(QStandardPaths::GenericDataLocation, "LOCALAPPDATA");
}

[[nodiscard]] inline QString cacheFolder()
{
    return userFolder(QStandardPaths::GenericCacheLocation, "LOCALAPPDATA") + (platform::isWindows ? "/cache" : "");
}

// Returns the folder that has a subfolder for each toolkit that Warpdesk has installed.
[[nodiscard]] inline QString installedToolkitsFolder()
{
    return dataFolder() + "/toolkits";
}

// Returns the path of the marker file that lies beside a toolkit's folder while that is being made or removed.
[[nodiscard]] inline QString unfinishedMark(const QString& folder)
{
    return folder + ".unfinished";
}

[[nodiscard]] inline QString installationStamp(const QString& toolkitFolder)
{
    return toolkitFolder + "/installed-by-warpdesk";
}

} // namespace warpdesk
