#pragma once

#include "core/results/report.h"

namespace warpdesk {

// All of a report's text comes through here, so all of it is escaped. It starts with the title.
class ReportWriter {
public:
    ReportWriter();

    // `kind` is a class of the style sheet. Each of these leaves out what is empty.
    void add(const char* tag, const QString& text, const char* kind = "");
    void addTable(const QList<QStringList>& rows, bool hasHeader = true);
    void addChart(const Chart& chart);

    [[nodiscard]] const Report& report() const { return m_report; }

private:
    Report m_report;
};

} // namespace warpdesk
