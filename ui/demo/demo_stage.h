#pragma once

#include "ui/demo/demo_show.h"
#include "ui/presenter/slide.h"

namespace warpdesk {

// Paints a DemoShow at any size, without OpenGL, and takes its mouse and keys.
class DemoStage final : public Slide {
    Q_OBJECT

public:
    explicit DemoStage(DemoShow& show);

    [[nodiscard]] QStringList parts() const override;
    void reveal(int count) override;
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] QString keys() const override;
    [[nodiscard]] QRect pictureRect(qsizetype pane) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int lineHeight() const;
    void paintPicture(QPainter& painter, qsizetype index);
    void paintWords(QPainter& painter, qsizetype index) const;
    [[nodiscard]] bool steer(int key);

    DemoShow& m_show;
    int m_revealed = std::numeric_limits<int>::max();
    QPointF m_mouse;
};

} // namespace warpdesk
