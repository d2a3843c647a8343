#pragma once

#include "core/machine/machine.h"

namespace warpdesk {

enum class ReportFormat { Text, Html, Json };

// The GPUs with every field, the tools, and the Findings about them.
[[nodiscard]] QByteArray deviceReport(const Machine& machine, ReportFormat format);
// From the ending .txt, .html or .json. Throws InputError.
[[nodiscard]] ReportFormat reportFormatFor(const QString& path);

} // namespace warpdesk
