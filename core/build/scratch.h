#pragma once

#include <QString>

// Ways round the paths that nvcc would misread.
namespace warpdesk {

// nvcc uses both a path and where it really leads.
[[nodiscard]] bool troublesNvcc(const QString& path);
// For a QTemporaryDir whose path does not.
[[nodiscard]] QString scratchTemplate();
// The contents of a file that stands in for another. It keeps the real path in diagnostics and debug information, and
// finds that file's own headers. Throws InputError.
[[nodiscard]] QByteArray includeLine(const QString& path);

} // namespace warpdesk
