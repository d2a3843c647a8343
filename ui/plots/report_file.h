#pragma once

#include "core/results/report.h"

namespace warpdesk {

enum class ReportFile { Html, Pdf };

// From the ending .html, .htm or .pdf. Throws InputError.
[[nodiscard]] ReportFile reportFileFor(const QString& path);
// Like renderPlot: it draws now, and the function that it returns makes the file's bytes on any thread.
[[nodiscard]] std::function<QByteArray()> renderReport(const Report& report, ReportFile format);

} // namespace warpdesk
