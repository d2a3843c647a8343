#pragma once

#include "core/base/json.h"
#include "core/retrofit/file_change.h"

namespace warpdesk {

enum class Action { AddCuda, Upgrade, Undo };
constexpr auto namesOf(Action /*tag*/)
{
    using enum Action;
    return enumNames<Action>({{AddCuda, "add-cuda"}, {Upgrade, "upgrade"}, {Undo, "undo"}});
}

// Changes to the files in one folder, which take effect together.
struct Transaction {
    Action action = Action::AddCuda;
    QString project; // its folder, relative like every path here
    QList<FileChange> changes;
    QStringList newFolders = {}; // made for new files, and removed with them once they are empty

    static void fields(auto& self, auto&& field)
    {
        field("action", self.action);
        field("project", self.project);
        field("changes", self.changes);
        field("newFolders", self.newFolders);
    }
};

// Throws InputError if a transaction reaches outside its folder, as one that was read from a file might.
void requireContained(const Transaction& transaction);

// Changes every file or none. Throws InputError for a file that is read-only or not as planned, or a full disk.
void commit(const QString& folder, const Transaction& transaction);
// Rolls back a transaction that a kill cut short, in this folder or one above it, and gives its action. Throws
// InputError.
[[nodiscard]] std::optional<Action> recoverInterrupted(const QString& folder);

// The folder, then each one above it.
[[nodiscard]] QStringList upwardFrom(QString folder);

} // namespace warpdesk
