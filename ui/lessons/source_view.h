#pragma once

#include "core/run/lesson.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QsciScintilla;

namespace warpdesk {

// The source of each of a lesson's series: the very files that a Profile rebuilds.
class SourceView : public QWidget {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);

    void setLesson(const Lesson& lesson);

protected:
    bool event(QEvent* event) override;

private:
    void showSeries(int index);
    void applyColours();

    Lesson m_lesson;
    QComboBox* m_series;
    QLabel* m_note;
    QsciScintilla* m_code;
};

} // namespace warpdesk
