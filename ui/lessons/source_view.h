#pragma once

#include "core/run/run.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace warpdesk {

class CodeView;
class CostMargin;

// The source of each of a lesson's series: the very files that a Profile rebuilds.
class SourceView : public QWidget {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);

    void setLesson(const Lesson& lesson);
    // From a completed Run of this lesson that counted its memory accesses.
    void setCounts(const Run& counted);
    void setCountingEnabled(bool enabled);

signals:
    void countRequested();

private:
    void showSeries(int index);
    void showCounts();

    Lesson m_lesson;
    std::optional<QList<AccessCount>> m_counts;
    QString m_countedAt;
    QComboBox* m_series;
    QLabel* m_note;
    CodeView* m_code;
    CostMargin* m_margin;
    QLabel* m_caption;
    QPushButton* m_count;
};

} // namespace warpdesk
