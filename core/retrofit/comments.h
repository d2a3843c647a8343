#pragma once

#include "core/retrofit/text_file.h"

namespace warpdesk {

enum class Dialect { Cmake, Make, Qmake, Msbuild, Json, Script, Cpp };

// The file's text with spaces over its comments, and in C++ over its strings, so that every offset stays the same.
[[nodiscard]] QString withoutComments(const TextFile& file, Dialect dialect);
// The same without conditions and messages, which name a value without asking for it.
[[nodiscard]] QString settingsIn(const TextFile& file, Dialect dialect);

} // namespace warpdesk
