#pragma once

#include "core/work/project_report.h"

#include <QToolButton>

namespace warpdesk {

// Saves a project's latest job as a lab report, with its sources as they were when it began.
class ReportButton : public QToolButton {
    Q_OBJECT

public:
    ReportButton();

    // `host` is empty for this computer.
    void jobStarted(const WorkRequest& request, const QString& host);
    void jobEnded(const WorkResult& result);

    [[nodiscard]] Report report() const { return makeReport(m_record); }

signals:
    void saved(const QString& announcement);

private:
    ProjectRecord m_record;
};

} // namespace warpdesk
