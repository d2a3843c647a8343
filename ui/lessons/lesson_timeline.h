#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

class QPushButton;

namespace warpdesk {

class TraceBoard;

// The timeline of each of a lesson's steps: traced on this GPU, estimated, or as it was recorded on an H100.
class LessonTimeline : public QWidget {
    Q_OBJECT

public:
    explicit LessonTimeline(Workspace& workspace);

    void setLesson(const Lesson& lesson);
    // Whether there is a Trace to show, or a way to make one.
    [[nodiscard]] bool hasUse() const;

signals:
    void announced(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showLatest();
    void updateControls();
    [[nodiscard]] bool canTrace() const;
    void startTrace();

    Workspace& m_workspace;
    Lesson m_lesson;
    QMap<QString, Trace> m_latest; // by the lesson's id
    bool m_isStale = true;
    TraceBoard* m_board = nullptr; // made when it is first shown, like the button
    QPushButton* m_trace = nullptr;
};

} // namespace warpdesk
