#pragma once

#include "core/replay/replay_study.h"
#include "ui/presenter/slide.h"

class QLabel;
class QPushButton;
class QSlider;

namespace warpdesk {

class ReplayCanvas;

// A Replay, with the controls that step through it.
class ReplayView final : public SlideSource {
    Q_OBJECT

public:
    ReplayView();

    // Opens at its Problem, if it has one.
    void setStudy(const std::shared_ptr<const ReplayStudy>& study);
    [[nodiscard]] ReplayCanvas* canvas() const { return m_canvas; }

    [[nodiscard]] Slide* makeSlide() override;
    [[nodiscard]] int revealedAtFirst() const override;

private:
    [[nodiscard]] QPushButton* strideButton(
        const char* id, const QString& text, const QString& purpose, Stride stride, int direction);
    void followStep(int step);

    ReplayCanvas* m_canvas;
    QSlider* m_slider;
    QLabel* m_count;
    QList<QPushButton*> m_marks; // for the Problem's threads
};

} // namespace warpdesk
