#pragma once

#include "core/build/build_plan.h"
#include "core/project/project.h"

// Which files are a project's own, and not made by its build. These block.
namespace warpdesk {

// Whether the name is that of a C, C++ or CUDA source or header.
[[nodiscard]] bool isSourceFile(const QString& path);

// The full paths of a project's one file, or of all in its folder but builds, hidden files and linked folders; and of
// what their sources include by a relative path. An empty folder's ends in a slash. It stops looking once it has more
// than `most`.
[[nodiscard]] QStringList ownFilesOf(const Project& project, qsizetype most);

// The files that a build reads: the sources, what they include, and the build files.
[[nodiscard]] QStringList buildInputsOf(const Project& project);

// The full paths of the code in a benchmark's folder, and of what it includes there, apart from the harness.
[[nodiscard]] QStringList benchmarkSourcesOf(const Project& project);

// The user's own code in a project, in UTF-8, starting with the file that it opens on. The harness is not part of it.
[[nodiscard]] QList<SourceFile> ownSourcesOf(const Project& project);

} // namespace warpdesk
