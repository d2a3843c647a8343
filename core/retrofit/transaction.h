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

// For one that was read from a file. Throws InputError if it reaches outside its folder.
void requireContained(const Transaction& transaction);

// Throws InputError, and then nothing has changed: for a file that is read-only or not as planned, or a full disk.
void commit(const QString& folder, const Transaction& transaction);
// Takes back what a kill cut short, in this folder or one above it, and says what that was. Throws InputError.
[[nodiscard]] std::optional<Action> recoverInterrupted(const QString& folder);

// The folder, then each one above it.
[[nodiscard]] QStringList upwardFrom(QString folder);

} // namespace warpdesk
