#pragma once

#include "core/results/report.h"

namespace warpdesk {

enum class ReportFile { Html, Pdf };

// The format that a path's .html, .htm or .pdf asks for. Throws InputError.
[[nodiscard]] ReportFile reportFileFor(const QString& path);
// Like renderPlot: it draws now, and the function that it returns makes the file's bytes on any thread.
[[nodiscard]] std::function<QByteArray()> renderReport(const Report& report, ReportFile format);

} // namespace warpdesk
