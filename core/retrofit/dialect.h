#pragma once

#include <QString>

#include <optional>

namespace warpdesk {

// The language that a project's file is written in.
enum class Dialect { Cmake, Make, Qmake, Msbuild, Json, Script, Cpp };

// A file's language, by its name. None for a file that is neither a source nor part of a build.
[[nodiscard]] std::optional<Dialect> dialectOf(const QString& path);

} // namespace warpdesk
