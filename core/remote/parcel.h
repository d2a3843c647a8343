#pragma once

#include "core/remote/messages.h"
#include "core/work/work_result.h"

// A user's files, as they go to another machine. These block, and throw InputError.
namespace warpdesk {

inline constexpr qsizetype mostProjectFiles = 20'000;
inline constexpr qint64 mostProjectBytes = qint64{256} << 20;

[[nodiscard]] QList<FilePart> partsOf(const FilePart& whole);
// Its own files, as ownFilesOf lists them.
[[nodiscard]] QList<FilePart> packProject(const Project& project);

// Where a program that was built here goes.
[[nodiscard]] Prebuilt prebuiltFrom(const Project& project, const WorkResult& built);
// That program, with the kernels that lie beside it and its libraries.
[[nodiscard]] QList<FilePart> packProgram(const QString& program, const Prebuilt& place);

} // namespace warpdesk
