#pragma once

#include "core/agent/ledger.h"
#include "core/project/project.h"
#include "core/remote/messages.h"

#include <QLockFile>

#include <map>

namespace warpdesk {

// The copy of a user's project, at its whole original path below a private folder of ours. A file that has not changed
// is left alone, so that the next build is a small one. One that a program wrote stays until the user's side has it.
// All but asOriginal and placeOf throw InputError.
class Mirror {
public:
    void receive(const FilePart& part);
    // Writes what was received, and removes what no longer is.
    [[nodiscard]] Project settle(const QString& originalPath);

    // Notes every file's size and time, so that what changes later counts as the program's work and not the build's.
    void watch();
    // Gives `send` what programs have written, in this job or in an earlier one, as far as it may go back.
    [[nodiscard]] Offer offerWritten(const std::function<void(const FilePart&)>& send);
    void noteTaken(const Offer& offer, const QStringList& paths);

    [[nodiscard]] QString placeOf(const QString& originalPath) const;
    // The text with the user's own paths in place of the copy's.
    [[nodiscard]] QString asOriginal(QString text) const { return text.replace(root(), m_ledger.drive); }

private:
    [[nodiscard]] bool tryOpen(const QString& folder);
    void sweepOthers() const;
    void save() const;
    void noteWritten();
    void makeRoomFor(const QString& path, const FilePart& file);
    void removeAllButWritten(const QString& folder) const;
    void write(const QString& path, const FilePart& file) const;
    [[nodiscard]] QString root() const { return m_folder + "/files"; }
    [[nodiscard]] QJsonObject stamps() const;
    [[nodiscard]] QStringList settingsFiles(const QString& originalPath) const;

    std::map<QString, FilePart> m_files; // by path
    QString m_folder;
    Ledger m_ledger;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace warpdesk
