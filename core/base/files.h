#pragma once

#include <QStringList>

// Each of these throws InputError, which names the file and the cause.
namespace warpdesk {

inline constexpr qint64 largestFileBytes = qint64{64} << 20;

[[nodiscard]] QByteArray readFile(const QString& path);
// The old contents stay until the new ones are complete.
void writeFile(const QString& path, const QByteArray& contents);
// The same for a copy of the file `from`, with its permissions.
void copyFile(const QString& from, const QString& path);
// So that long work is not started for a file that cannot be read, or written.
void requireReadable(const QString& path);
void requireWritable(const QString& path);
// The index of the path's ending among `suffixes`, in any letter case.
[[nodiscard]] qsizetype indexOfSuffix(const QString& path, const QStringList& suffixes);

} // namespace warpdesk
