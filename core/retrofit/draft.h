#pragma once

#include "core/project/project_tools.h"
#include "core/retrofit/change_plan.h"
#include "core/retrofit/text_file.h"

#include <map>

namespace warpdesk {

// Thrown for a form that cannot be edited safely.
struct Refusal {
    Finding reason;
    QString byHand = {};
};

// A plan in the making: the files as they will be, and what there is to say.
class Draft {
public:
    // Throws InputError.
    explicit Draft(const ChangeRequest& asked);

    // Sets the build file and the plan's project. Throws InputError and Refusal.
    void locateProject();

    // By its full path. Throws InputError.
    [[nodiscard]] TextFile& file(const QString& path);
    // Forgets one that is unchanged, so that a large project need not fit in memory.
    void release(const QString& path);
    // Unless there is a file of that name.
    void create(const QString& path, const QString& contents);
    [[nodiscard]] const std::map<QString, TextFile>& files() const { return m_files; }
    [[nodiscard]] bool isChanged() const;
    // Makes the plan's folder wide enough for this one.
    void cover(const QString& folder);
    // Once, however often it is said.
    void note(const FindingId& findingId, const QStringList& arguments = {});
    // As the user knows a file: from the project's folder.
    [[nodiscard]] QString shortName(const QString& path) const;

    [[nodiscard]] ChangePlan finished();
    [[nodiscard]] ChangePlan refused(const Refusal& refusal);

    const ChangeRequest& request;
    const ProjectTools tools;
    QString buildFile; // empty for a folder that has none at its top
    ChangePlan plan;

private:
    std::map<QString, TextFile> m_files;
};

// `path` is a folder or a file in it. Throws InputError.
[[nodiscard]] QString projectFolderOf(const QString& path);
// For a project of Visual Studio 2003 to 2008.
[[nodiscard]] Finding tooOldForNvcc(const QString& vcproj);
// Whether its first lines say that another tool wrote it.
[[nodiscard]] bool isGenerated(const TextFile& file);

} // namespace warpdesk
