#pragma once

#include "core/project/project.h"

#include <QMap>

// Which bytes a project's program is made from. These functions read every source, so the window calls them through
// Background.
namespace warpdesk {

// A hash of each source and build file, by its full path.
using SourceState = QMap<QString, QString>;

[[nodiscard]] SourceState sourceStateOf(const Project& project);

// Build tools go by dates, so they miss a file that was moved in with an old one. This remembers what each build saw.
class BuildRecord {
public:
    BuildRecord(const Project& project, const QString& buildFolder);

    // Gives a newer date to each file that has changed since `program` was built and does not look it. Throws
    // InputError.
    void redateChangedFiles(const QString& program) const;
    // Stores the record. Call it when the build has ended, even if that failed.
    void keep() const;

private:
    [[nodiscard]] QByteArray lineFor(const QString& path) const;

    SourceState m_state;
    QString m_path;
};

} // namespace warpdesk
