#pragma once

#include <QTemporaryDir>

namespace warpdesk {

// A project's folder, copied so that its build tool can write wherever it likes. What lies beside and above the folder
// is linked, since build files reach there with “..”.
class ScratchCopy {
public:
    // Blocks, until QThread::requestInterruption(). Throws InputError.
    explicit ScratchCopy(QString original);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    // A name in it that is no part of the project.
    [[nodiscard]] QString spare(const QString& name) const { return m_scratch.filePath(name); }
    [[nodiscard]] QString copyOf(const QString& originalPath) const;
    // With the original's paths in place of the copy's.
    [[nodiscard]] QString asOriginal(QString text) const;

private:
    void copy(const QString& from, const QString& to);

    QString m_original;
    QTemporaryDir m_scratch;
    QString m_folder;
    qint64 m_files = 0;
    qint64 m_bytes = 0;
};

} // namespace warpdesk
