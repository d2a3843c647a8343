// The record of applied plans, which lies in the project so that it moves with it.

#include "core/retrofit/history.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"

#include <QDir>

namespace warpdesk {
namespace {

constexpr json::Format historyFormat{"warpdesk-undo", 1};

class History {
public:
    explicit History(const QString& folder)
        : m_folder(folder)
        , m_stored(contentsOf(m_folder.filePath(historyName)))
    {
        try {
            if (m_stored)
                steps = json::read<QList<Transaction>>(json::openDocument(m_stored->bytes, historyFormat)["steps"]);
            std::ranges::for_each(steps, requireContained);
        } catch (const InputError& error) {
            throw InputError(Tr::tr("%1 cannot be read. %2 Delete it to go on without undoing earlier changes.")
                                 .arg(m_folder.filePath(historyName), error.message()));
        }
    }

    // -1 if no step was about that project, or touched it.
    [[nodiscard]] qsizetype latestFor(const QString& projectFolder) const
    {
        const auto isInside = [&](const FileChange& change) {
            return upwardFrom(m_folder.filePath(change.path)).contains(projectFolder);
        };
        qsizetype index = steps.size() - 1;
        while (index >= 0 && QDir::cleanPath(m_folder.filePath(steps[index].project)) != projectFolder
            && std::ranges::none_of(steps[index].changes, isInside))
            --index;
        return index;
    }

    [[nodiscard]] FileChange asChange() const
    {
        if (steps.isEmpty())
            return {historyName, m_stored, std::nullopt};
        return {historyName, m_stored,
            Contents{json::indented(json::document({{"steps", json::write(steps)}}, historyFormat))}};
    }

    QList<Transaction> steps;

private:
    QDir m_folder;
    std::optional<Contents> m_stored;
};

QStringList missingFolders(const ChangePlan& plan)
{
    QStringList missing;
    for (const FileChange& change : plan.changes)
        for (const QString& folder : upwardFrom(QFileInfo(change.path).path()))
            if (!QDir(plan.folder).exists(folder) && !missing.contains(folder))
                missing << folder;
    return missing;
}

ChangePlan reversalOf(const Transaction& step, const QString& folder)
{
    ChangePlan plan{Action::Undo, folder};
    for (const FileChange& change : step.changes) {
        const std::optional<Contents> now = contentsOf(folder + '/' + change.path);
        if (now == change.before) // the user has put it back
            continue;
        if (now == change.after)
            plan.changes.prepend(change.reversed());
        else
            plan.findings << makeFinding(FindingId::UndoWouldDiscard, {change.path, nameOf(step.action)});
    }
    if (hasBlocker(plan.findings))
        plan.changes.clear();
    else
        plan.findings << makeFinding(
            step.action == Action::AddCuda ? FindingId::UndoesAddCuda : FindingId::UndoesUpgrade);
    return plan;
}

} // namespace

ChangePlan planUndo(const QString& projectFolder)
{
    for (const QString& folder : upwardFrom(projectFolder)) {
        const History history(folder);
        if (const qsizetype latest = history.latestFor(projectFolder); latest >= 0) {
            ChangePlan plan = reversalOf(history.steps[latest], folder);
            plan.project.path = projectFolder;
            return plan;
        }
    }
    throw InputError(Tr::tr("There is nothing to undo: %1 has no record of a change by Warpdesk.").arg(projectFolder));
}

void applyPlan(const ChangePlan& plan)
{
    if (!plan.isApplicable())
        return;
    History history(plan.folder);
    Transaction step{plan.action, QDir(plan.folder).relativeFilePath(plan.project.path), plan.changes};
    if (plan.action != Action::Undo) {
        step.newFolders = missingFolders(plan);
        history.steps << step;
    } else if (const qsizetype latest = history.latestFor(plan.project.path); latest >= 0) {
        step.newFolders = history.steps.takeAt(latest).newFolders;
    } else {
        return;
    }
    step.changes << history.asChange();
    commit(plan.folder, step);
}

} // namespace warpdesk
