#pragma once

#include <QPlainTextEdit>
#include <QTimer>

#include <deque>

namespace warpdesk {

// Output as it arrives. However much comes, it keeps the last few thousand lines and draws a little at a time.
class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit OutputView(QWidget* parent = nullptr);

    void addLine(const QString& line);
    void addCommand(const QString& shellLine);
    void restart();

private:
    struct Line {
        QString text;
        bool isCommand;
    };

    void enqueue(const Line& line);
    void drawSome();

    std::deque<Line> m_waiting;
    qint64 m_dropped = 0;
    QTimer m_pace;
};

} // namespace warpdesk
