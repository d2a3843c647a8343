#pragma once

#include "core/retrofit/add_cuda.h"
#include "core/retrofit/dialect.h"

namespace warpdesk {

// How add-cuda and upgrade treat the projects of one build system. Its BuildBackend builds them.
struct Retrofitter {
    QList<Dialect> dialects; // of its build files
    void (*addCuda)(Draft& draft, CudaAddition& addition) = nullptr;
    // Corrects or refuses the draft's build file, where the backend's choice may not do.
    void (*refineBuildFile)(Draft& draft) = nullptr;
    // The project's files, where the build file lists them all, so that its folder is not searched for build files.
    QStringList (*listedFiles)(Draft& draft) = nullptr;

    QString specialInPaths = R"([^\w./+\-\x{80}-\x{10ffff}])"; // a pattern for what a source's path may not hold
    bool pathsStartAtBuildFile = false; // and not at the folder that add-cuda makes
    bool hasFlatObjects = false; // an object is named after its source's file name alone
    bool needsBuildablePath = true; // false where the project is often edited on a machine that cannot build it
    ProgramKind linksLike = ProgramKind::Program; // Driver where the build file names the runtime library itself
    std::optional<Finding> withoutTool = {}; // why no trial is built without the tool, if the usual words will not do
};

[[nodiscard]] Retrofitter retrofitterOf(BuildSystem system);

} // namespace warpdesk
