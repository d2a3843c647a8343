#pragma once

#include "core/results/report.h"

namespace warpdesk {

// Builds a Report, starting with its title. All of a report's text comes through here, so all of it is escaped.
class ReportWriter {
public:
    ReportWriter();

    // Adds an HTML element, whose `kind` is a class of the style sheet. Like the methods below, it leaves out what is
    // empty.
    void add(const char* tag, const QString& text, const char* kind = "");
    void addTable(const QList<QStringList>& rows, bool hasHeader = true);
    void addChart(const Chart& chart);

    [[nodiscard]] const Report& report() const { return m_report; }

private:
    Report m_report;
};

} // namespace warpdesk
