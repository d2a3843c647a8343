#pragma once

#include <QSet>
#include <QTemporaryDir>

namespace warpdesk {

// A project's folder, copied so that its build tool can write wherever it likes. So is what the project names beside
// and above that folder. No link leads out of the copy.
class ScratchCopy {
public:
    // Blocks, until QThread::requestInterruption(). Throws InputError.
    explicit ScratchCopy(QString original);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    // A path in the scratch folder that is no part of the project.
    [[nodiscard]] QString scratchPath(const QString& name) const { return m_scratch.filePath(name); }
    // The path of a file's copy. Empty for a file that is too far from the project to have one.
    [[nodiscard]] QString copyOf(const QString& originalPath) const;
    // The text with the original's paths in place of the copy's.
    [[nodiscard]] QString asOriginal(QString text) const;

private:
    struct Budget {
        qint64 files;
        qint64 bytes;

        [[nodiscard]] bool isSpent() const { return files < 0 || bytes < 0; }
    };

    void copy(const QFileInfo& entry, const QString& place, Budget& budget);
    void copyLink(const QFileInfo& entry, const QString& place);
    void noteNamesIn(const QString& place);
    // Copies what the project names outside its folder. False if there was nothing left to copy.
    bool copyNeighbours();

    QString m_original;
    QTemporaryDir m_scratch;
    QString m_folder;
    Budget m_forNeighbours{20'000, qint64{512} << 20};
    QSet<QString> m_names; // in the paths that its build files and includes spell out
    qsizetype m_reach = 0; // how many folders those go up
    QSet<QString> m_followed;
};

} // namespace warpdesk
