#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace warpdesk {

class Slide;

// One Slide on the whole screen, with keys that reveal it. A presenter's clicker sends Page Down and Page Up.
class Presenter : public QFrame {
    Q_OBJECT

public:
    // Opens with that many parts of the slide revealed, and deletes itself when it closes.
    Presenter(Slide* slide, int revealed, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void reveal(int count);

    Slide* m_slide;
    int m_revealed = 0; // it may be more than there are, so that all stay revealed as more arrive
    QLabel* m_next;
    QLabel* m_keys;
};

// Presents the live demo, the replay or the plot that is on show in `page`. Gives false if there is none.
bool presentWhatIsIn(QWidget& page);
// A button that presents the one that is nearest to it.
[[nodiscard]] QToolButton* presentButton();

} // namespace warpdesk
