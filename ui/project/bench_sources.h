#pragma once

#include "core/run/step_source.h"
#include "core/workspace/workspace.h"

#include <QWidget>

class QLabel;

namespace warpdesk {

class CodeDesk;
class SourceView;

// A benchmark's sources as they were last run, and the job that counts their memory accesses. The counts go to the
// editor's margin too.
class BenchSources : public QWidget {
    Q_OBJECT

public:
    BenchSources(Workspace& workspace, const Project& project, CodeDesk& desk);

    // Takes what the program says of itself, which is about the files as they are now.
    void setLesson(const Lesson& lesson);
    [[nodiscard]] bool isCounting() const { return m_job != nullptr; }

signals:
    void announced(const QString& text);
    void aboutToCount();
    // There is something to mend under Code.
    void deskNeeded();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] SourceTexts readSources() const;
    void showSources(const Lesson& lesson, const SourceTexts& sources);
    void startCount();
    void endCount(const SourceTexts& sources, const QString& command);
    void markEditor();

    Workspace& m_workspace;
    const Project& m_project;
    CodeDesk& m_desk;
    JobOf<WorkResult>* m_job = nullptr;
    Lesson m_lesson;
    SourceTexts m_sources;
    std::optional<Run> m_counted; // of m_sources
    QLabel* m_outdated;
    SourceView* m_view;
};

} // namespace warpdesk
