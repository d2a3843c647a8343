#pragma once

#include "app/command_line.h"
#include "core/base/output_kind.h"

#include <functional>

namespace warpdesk {

struct OutputOption {
    QString name;
    OutputKind kind;
};

// Throws InputError now, not after the work, if a file that these options name would do harm or cannot be written.
void requireOutputFiles(const CommandLine& line, const QList<OutputOption>& options, const QStringList& inputs = {});
// Writes the file that the option names, if it was given. If that fails, prints why and gives false.
[[nodiscard]] bool saveOutput(
    const CommandLine& line, const QString& option, const std::function<QByteArray()>& contents);

} // namespace warpdesk
