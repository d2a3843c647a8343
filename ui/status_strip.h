#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace warpdesk {

class StatusStrip : public QFrame {
    Q_OBJECT

public:
    explicit StatusStrip(QWidget* parent = nullptr);

    void announce(const QString& text);
    void showProgress(const QString& text, int done, int total);
    void endProgress(const QString& text);

signals:
    void cancelRequested();

private:
    QProgressBar* m_progress;
    QLabel* m_text;
    QPushButton* m_cancel;
};

} // namespace warpdesk
