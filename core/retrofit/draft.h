#pragma once

#include "core/project/project_tools.h"
#include "core/retrofit/change_plan.h"
#include "core/retrofit/text_file.h"

#include <map>

namespace warpdesk {

// Thrown for a build file that cannot be edited safely.
struct Refusal {
    Finding reason;
    QString byHand = {};
};

// A ChangePlan under construction: the files as they will be, and the Findings so far.
class Draft {
public:
    // Throws InputError.
    explicit Draft(const ChangeRequest& asked);

    // Sets the build file and the plan's project. Throws InputError and Refusal.
    void locateProject();

    // The file at that full path, with the edits so far. Throws InputError.
    [[nodiscard]] TextFile& file(const QString& path);
    // Forgets a file that is unchanged, so that a large project need not fit in memory.
    void release(const QString& path);
    // Adds a new file, unless there is one of that name.
    void create(const QString& path, const QString& contents);
    [[nodiscard]] const std::map<QString, TextFile>& files() const { return m_files; }
    [[nodiscard]] bool isChanged() const;
    // Moves the plan's folder up until it contains `folder` too.
    void widenFolderTo(const QString& folder);
    // Adds a Finding to the plan, unless it is there already.
    void note(const FindingId& findingId, const QStringList& arguments = {});
    // A path relative to the project's folder, for messages.
    [[nodiscard]] QString relativePath(const QString& path) const;

    [[nodiscard]] ChangePlan finished();
    [[nodiscard]] ChangePlan refused(const Refusal& refusal);

    const ChangeRequest& request;
    const ProjectTools tools;
    QString buildFile; // empty for a folder that has none at its top
    ChangePlan plan;

private:
    std::map<QString, TextFile> m_files;
};

// Whether a file's first lines say that another tool wrote it.
[[nodiscard]] bool isGenerated(const TextFile& file);

} // namespace warpdesk
