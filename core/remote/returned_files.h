#pragma once

#include "core/findings/finding.h"
#include "core/remote/messages.h"

#include <map>

// What a program wrote on another machine, as it comes back.
namespace warpdesk {

inline constexpr qsizetype mostReturnedFiles = 2'000;
inline constexpr qint64 largestReturnedFile = qint64{64} << 20;
inline constexpr qint64 mostReturnedBytes = qint64{128} << 20;

[[nodiscard]] QString hashOfFile(const QByteArray& bytes);
// Whether a file may come back: only into the project's folder, and never as a hidden file, which a shell or git might
// run.
[[nodiscard]] bool mayReturn(const QString& path, const QString& projectFolder);
// The first name for another version of this file that `isFree` accepts. No build takes it for a source.
[[nodiscard]] QString nameBeside(const QString& path, const std::function<bool(const QString&)>& isFree);

struct Delivery {
    QStringList taken; // by the paths that were offered
    QList<Finding> findings;
};

class ReturnedFiles {
public:
    explicit ReturnedFiles(QString projectFolder);

    void receive(const FilePart& part);
    // Writes those that arrived whole. A file that has changed here stays, and gets the other beside it. Blocks.
    [[nodiscard]] Delivery deliver(const Offer& offer) const;

private:
    [[nodiscard]] QString write(const Offer::File& file) const;

    QString m_folder;
    std::map<QString, QByteArray> m_files; // by path
    qint64 m_bytes = 0;
};

} // namespace warpdesk
