#pragma once

#include "core/retrofit/dialect.h"
#include "core/retrofit/text_file.h"

#include <QVersionNumber>

namespace warpdesk {

// The file's text with spaces over its comments, and in C++ over its strings, so that every offset stays the same.
[[nodiscard]] ByteText withoutComments(const TextFile& file, Dialect dialect);
// The file's text with spaces over all but the settings that a build with that toolkit uses. Conditions, messages and
// commands that delete or install only mention a value, and a branch for other toolkits is meant as it is.
[[nodiscard]] ByteText settingsIn(const TextFile& file, Dialect dialect, const QVersionNumber& toolkit);

} // namespace warpdesk
