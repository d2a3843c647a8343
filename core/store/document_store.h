#pragma once

#include "core/base/json.h"

namespace warpdesk {

// A folder of versioned JSON documents of one kind, such as the kept Runs. Each document is a file with a unique name,
// and there is no index, so neither a crash nor a second Warpdesk can harm an earlier one. Every function blocks, and
// throws InputError.
class DocumentStore {
public:
    static constexpr std::chrono::days trashLifetime{30};

    // `name` is the store's folder within Warpdesk's data folder.
    DocumentStore(const QString& name, json::Format format);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    // The documents' paths, oldest first.
    [[nodiscard]] QStringList paths() const;

    // Stores `body` under the format's current version, and gives its path.
    [[nodiscard]] QString keep(const QJsonObject& body) const;
    // Changes one field of a document, and keeps even the fields that this release does not know.
    void setField(const QString& path, const QString& field, const QJsonValue& value) const;
    void moveToTrash(const QString& path) const;
    void restoreFromTrash(const QString& path) const;
    // Removes what has been in the trash for too long, and what is left of saves that were cut short.
    void cleanUp() const;

private:
    [[nodiscard]] QString trashFolder() const;
    [[nodiscard]] QString inTrash(const QString& path) const;

    QString m_folder;
    json::Format m_format;
};

} // namespace warpdesk
