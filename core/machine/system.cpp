#include "core/machine/system.h"

#include <QDir>

namespace warpdesk {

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
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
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
