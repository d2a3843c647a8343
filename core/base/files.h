#pragma once

#include <QStringList>

class QLockFile;

// The functions in this file throw InputError, which names the file and the cause.
namespace warpdesk {

inline constexpr qint64 largestFileBytes = qint64{64} << 20;

[[nodiscard]] QByteArray readFile(const QString& path);
// Reads a file, a pipe, or standard input for "-". Throws InputError.
[[nodiscard]] QByteArray readInput(const QString& path, qint64 largestBytes);
// Replaces a file atomically: its old contents stay until the new ones are complete. Throws InputError.
void writeFile(const QString& path, const QByteArray& contents);
// Replaces `path` atomically with a copy of the file `from`, permissions included. Throws InputError.
void copyFile(const QString& from, const QString& path);
// Throws InputError if the file cannot be read, so that long work is not started in vain.
void requireReadable(const QString& path);
void requireWritable(const QString& path);
// Makes the folder if need be, and takes a lock in it. Returns false while another program holds the lock.
[[nodiscard]] bool tryLockIn(const QString& folder, QLockFile& lock);
void makeFolder(const QString& path);
// The index of the path's ending among `suffixes`, in any letter case.
[[nodiscard]] qsizetype indexOfSuffix(const QString& path, const QStringList& suffixes);

} // namespace warpdesk
