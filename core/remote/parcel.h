#pragma once

#include "core/remote/messages.h"
#include "core/work/work_result.h"

// A user's files, as they go to another machine. These block, and throw InputError.
namespace warpdesk {

inline constexpr qsizetype mostProjectFiles = 20'000;
inline constexpr qint64 mostProjectBytes = qint64{256} << 20;

[[nodiscard]] QList<FilePart> partsOf(const FilePart& whole);
// Packs the project's own files, as ownFilesOf lists them.
[[nodiscard]] QList<FilePart> packProject(const Project& project);

// Says where a program that was built here is to lie in the project's copy.
[[nodiscard]] Prebuilt prebuiltFrom(const Project& project, const WorkResult& built);
// Packs a program that was built here, with its libraries and the kernels that lie beside it.
[[nodiscard]] QList<FilePart> packProgram(const QString& program, const Prebuilt& place);

} // namespace warpdesk
