#pragma once

#include <QLockFile>
#include <QVersionNumber>

namespace warpdesk {

// The folder of the toolkits that Warpdesk has installed, locked against other copies of Warpdesk. A conda environment
// cannot be moved, so each is made in its final place, with a marker file beside it until it is complete. Only marked
// folders are ever deleted. The methods block, and throw InputError.
class ToolkitStore {
public:
    ToolkitStore();
    Q_DISABLE_COPY_MOVE(ToolkitStore)
    // Removes the folders that are still marked as unfinished.
    ~ToolkitStore();

    // Takes the lock, and removes what a killed copy of Warpdesk left unfinished. Returns false while another copy
    // holds it.
    [[nodiscard]] bool tryLock();

    [[nodiscard]] static QList<QVersionNumber> versions();
    [[nodiscard]] static QString folderFor(const QVersionNumber& version);
    [[nodiscard]] static QString downloadsFolder();
    // Marks a toolkit's folder as unfinished before it is made. The folder must not exist yet.
    static void begin(const QString& folder);
    static void complete(const QString& folder);

    // Deletes a toolkit. `folder` must be one that Warpdesk installed.
    static void remove(const QString& folder);
    // Removes unfinished toolkits, unless there is no store or it is in use.
    static void sweepIfIdle();

private:
    // Removes every marked folder.
    static void sweep();

    QLockFile m_lock;
};

} // namespace warpdesk
