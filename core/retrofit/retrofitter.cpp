#include "core/retrofit/retrofitter.h"

#include "core/base/tr.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/cmake_script.h"
#include "core/retrofit/solution.h"

#include <QDir>

namespace warpdesk {
namespace {

// A subfolder's file is not a project, though CMake would configure it as one.
void useTopCmakeFile(Draft& draft)
{
    draft.buildFile = draft.plan.folder + "/CMakeLists.txt";
    for (const QString& above : upwardFrom(draft.plan.folder).mid(1)) {
        if (!commandsNamed(draft.file(draft.buildFile), {"cmake_minimum_required"}).isEmpty()
            || !QFile::exists(above + "/CMakeLists.txt"))
            break;
        draft.buildFile = above + "/CMakeLists.txt";
    }
}

void requireObviousProFile(Draft& draft)
{
    const QDir folder(draft.plan.folder);
    if (QFileInfo(draft.request.project).isDir() && QFileInfo(draft.buildFile).completeBaseName() != folder.dirName()
        && folder.entryList(qmakeBackend().traits.buildFiles, QDir::Files).size() > 1)
        throw InputError(Tr::tr("%1 has several .pro files. Name one of them.").arg(folder.path()));
}

} // namespace

Retrofitter retrofitterOf(BuildSystem system)
{
    switch (system) {
    case BuildSystem::Cmake:
        return {.dialects = {Dialect::Cmake, Dialect::Json},
            .addCuda = addToCmake,
            .refineBuildFile = useTopCmakeFile,
            .specialInPaths = R"([$`"\\;#,\x00-\x1f])"};
    case BuildSystem::Make:
        return {.dialects = {Dialect::Make},
            .addCuda = addToMakefile,
            .pathsStartAtBuildFile = true,
            .linksLike = ProgramKind::Driver};
    case BuildSystem::VisualStudio:
        return {.dialects = {Dialect::Msbuild},
            .addCuda = addToVisualStudio,
            .listedFiles = filesOfVisualStudio,
            .hasFlatObjects = true,
            .needsBuildablePath = false,
            .withoutTool = makeFinding(FindingId::TrialNeedsMsbuild)};
    case BuildSystem::Qmake:
        return {.dialects = {Dialect::Qmake},
            .addCuda = addToQmake,
            .refineBuildFile = requireObviousProFile,
            .hasFlatObjects = true,
            .linksLike = ProgramKind::Driver};
    }
    return {};
}

} // namespace warpdesk
