#pragma once

#include "core/run/run.h"
#include "core/run/step_source.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace warpdesk {

class CodeView;
class CostMargin;
class DiffView;

// The source of each series of a bench program, how two of its steps differ, and what each line's accesses cost.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView();

    void setLesson(const Lesson& lesson, const SourceTexts& sources);
    // Shows each line's memory accesses, from a completed Run of these sources that counted them.
    void setCounts(const Run& counted);
    void setCountingEnabled(bool enabled);

signals:
    void countRequested();

private:
    // For a file that is no series, one that is no step either.
    [[nodiscard]] Series chosenSeries() const;
    void listOtherSteps();
    void showSource();
    void showLineNumbers();
    void showCounts();

    Lesson m_lesson;
    SourceTexts m_sources;
    QList<Series> m_otherSteps;
    Excerpt m_shown;
    std::optional<QList<AccessCount>> m_counts;
    QString m_countedAt;
    QComboBox* m_series;
    QLabel* m_note;
    CodeView* m_code;
    CostMargin* m_margin;
    QPushButton* m_showChanges;
    QComboBox* m_otherStep;
    DiffView* m_changes;
    QStackedWidget* m_stack;
    QLabel* m_caption;
    QPushButton* m_count;
};

} // namespace warpdesk
