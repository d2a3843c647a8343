#pragma once

#include "ui/widgets/delay.h"

#include <QPlainTextEdit>

#include <deque>

namespace warpdesk {

// Output as it arrives. However much comes, it keeps the last few thousand lines and draws a little at a time.
class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    OutputView();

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
    Delay m_pace{std::chrono::milliseconds(25)};
};

} // namespace warpdesk
