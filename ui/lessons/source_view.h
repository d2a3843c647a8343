#pragma once

#include "core/run/run.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace warpdesk {

class CodeView;
class CostMargin;
class DiffView;

// The source of each of a lesson's series, and how a step differs from the one before: the very files that a Profile
// rebuilds.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView();

    void setLesson(const Lesson& lesson);
    // Shows each line's memory accesses, from a completed Run of this lesson that counted them.
    void setCounts(const Run& counted);
    void setCountingEnabled(bool enabled);

signals:
    void countRequested();

private:
    void showFile();
    void showCounts();

    Lesson m_lesson;
    std::optional<QList<AccessCount>> m_counts;
    QString m_countedAt;
    QComboBox* m_series;
    QLabel* m_note;
    CodeView* m_code;
    CostMargin* m_margin;
    QPushButton* m_showChanges;
    DiffView* m_changes;
    QStackedWidget* m_stack;
    QLabel* m_caption;
    QPushButton* m_count;
};

} // namespace warpdesk
