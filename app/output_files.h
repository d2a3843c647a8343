#pragma once

#include "app/command_line.h"

#include <functional>

namespace warpdesk {

// Throws InputError now, not after the work, if the files that these options name are one and the same, or cannot be
// written.
void requireOutputFiles(const CommandLine& line, const QStringList& options);
// If the option was given. False if that failed, which it says.
[[nodiscard]] bool saveOutput(
    const CommandLine& line, const QString& option, const std::function<QByteArray()>& contents);

} // namespace warpdesk
