#pragma once

#include <QFile>
#include <QSaveFile>

#include <optional>

namespace warpdesk {

// A file's new contents, whole on the disk but not yet in its place. Every write goes through this. Files that must
// change together are all staged before any is committed, since committing takes no room.
class StagedFile {
public:
    // Writes the contents beside `path`. Throws InputError for a place that cannot be written, and WriteError if the
    // contents do not fit.
    StagedFile(const QString& path, const QByteArray& contents, std::optional<QFile::Permissions> permissions = {});

    // Puts the new file in place. Without a commit, the old file stays and nothing is left beside it. Throws
    // WriteError.
    void commit();

private:
    [[nodiscard]] QString failure(const QString& cause) const;

    QSaveFile m_file;
};

} // namespace warpdesk
