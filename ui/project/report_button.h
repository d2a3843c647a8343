#pragma once

#include "core/project/project_report.h"

#include <QToolButton>

namespace warpdesk {

class EditorTabs;

// Saves a project's latest job as a lab report, with the files that were open when it began.
class ReportButton : public QToolButton {
    Q_OBJECT

public:
    explicit ReportButton(QWidget* parent = nullptr);

    void jobStarted(const ProjectRequest& request, const EditorTabs& tabs);
    void jobEnded(const ProjectResult& result, const Run* run);

signals:
    void saved(const QString& announcement);

private:
    ProjectRecord m_record;
};

} // namespace warpdesk
