#pragma once

#include "ui/presenter/slide.h"
#include "ui/replay/replay_frame.h"

namespace warpdesk {

// One step of a Replay, in the page or in the presenter. Keys step through it, and the mouse asks about its parts.
class ReplayCanvas final : public Slide {
    Q_OBJECT

public:
    explicit ReplayCanvas(bool isPresented);

    void setStudy(const std::shared_ptr<const ReplayStudy>& study, int step);
    [[nodiscard]] const std::shared_ptr<const ReplayStudy>& study() const { return m_study; }
    [[nodiscard]] int step() const { return m_step; }
    void setStep(int step);
    void advance(Stride stride, int direction) { setStep(m_study->stepFrom(m_step, stride, direction)); }
    // While the canvas is on show, the stepping keys work in that control too.
    void takeKeysOf(QWidget* control) { control->installEventFilter(this); }

    // The steps after the first.
    [[nodiscard]] QStringList parts() const override { return m_parts; }
    void reveal(int count) override { setStep(count); }
    [[nodiscard]] QString keys() const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    // Returns whether it is a stepping key.
    bool stepByKey(const QKeyEvent& event);
    [[nodiscard]] qreal scale() const;
    [[nodiscard]] const ReplaySpot* spotAt(QPointF point) const;
    [[nodiscard]] QString describeSpotAt(QPointF point) const;

    bool m_isPresented;
    std::shared_ptr<const ReplayStudy> m_study;
    int m_step = 0;
    QStringList m_parts;
    QList<ReplaySpot> m_spots;
};

} // namespace warpdesk
