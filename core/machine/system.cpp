#include "core/machine/system.h"

#include <QDir>
#include <QTemporaryFile>

namespace warpdesk {

QStringList LocalSystem::variableNames() const
{
    return QProcessEnvironment::systemEnvironment().keys();
}

std::optional<QString> LocalSystem::variable(const QString& name) const
{
    const QByteArray key = name.toLocal8Bit();
    return qEnvironmentVariableIsSet(key) ? std::optional(qEnvironmentVariable(key)) : std::nullopt;
}

QString LocalSystem::realFile(const QString& path) const
{
    const QFileInfo file(path);
    return file.isFile() ? file.canonicalFilePath() : QString();
}

QStringList LocalSystem::entries(const QString& folder) const
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
}

bool LocalSystem::canWriteIn(const QString& folder) const
{
    QTemporaryFile trial(folder + "/warpdesk-XXXXXX"); // permissions do not tell of a full or read-only disk
    return trial.open() && trial.write("?") == 1 && trial.flush();
}

QString LocalSystem::readText(const QString& path) const
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

CommandOutput LocalSystem::run(const Command& command, std::chrono::milliseconds limit) const
{
    return runToEnd(command, limit);
}

} // namespace warpdesk
