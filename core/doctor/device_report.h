#pragma once

#include "core/machine/machine.h"

namespace warpdesk {

enum class ReportFormat { Text, Html, Json };

// Makes a report of the GPUs with every field, the tools, and the Findings about them.
[[nodiscard]] QByteArray deviceReport(const Machine& machine, ReportFormat format);
// Chooses a report's format from the suffix .txt, .html or .json. Throws InputError.
[[nodiscard]] ReportFormat reportFormatFor(const QString& path);

} // namespace warpdesk
