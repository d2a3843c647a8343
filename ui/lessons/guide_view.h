#pragma once

#include "core/run/lesson_text.h"

#include <QWidget>

class QBoxLayout;

namespace warpdesk {

// A lesson's words: its question, a prediction to make, the idea of each step, and what to try.
class GuideView : public QWidget {
    Q_OBJECT

public:
    GuideView();

    void setLesson(const Lesson& lesson);

private:
    [[nodiscard]] static QWidget* makePrediction(const Prediction& prediction);
    [[nodiscard]] static QLayout* makeSteps(const Lesson& lesson);

    QBoxLayout* m_contents;
};

} // namespace warpdesk
