#pragma once

#include "core/project/project_request.h"
#include "core/remote/messages.h"

#include <QLockFile>

#include <map>

namespace warpdesk {

// The copy of a user's project, at its whole original path below a folder of ours. A file that has not changed is left
// alone, so that the next build is a small one.
class Mirror {
public:
    void receive(const FilePart& part);
    // Writes what was received, and removes what no longer is. Throws InputError.
    [[nodiscard]] Project settle(const QString& originalPath);

    [[nodiscard]] QString placeOf(const QString& originalPath) const;
    // With the user's own paths in place of the copy's.
    [[nodiscard]] QString asOriginal(QString text) const { return text.replace(m_root, m_drive); }
    [[nodiscard]] ProjectResult asOriginal(ProjectResult result) const;

private:
    [[nodiscard]] QStringList settingsFiles(const QString& originalPath) const;

    std::map<QString, FilePart> m_files; // by path
    QString m_root;
    QString m_drive; // what m_root stands for: “C:”, a share's first slash, or nothing
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace warpdesk
