#pragma once

#include <QPlainTextEdit>

namespace warpdesk {

// Commands or a tool's output, ready to copy.
class CommandView : public QWidget {
    Q_OBJECT

public:
    explicit CommandView(const QString& caption);

    void setText(const QString& text);

private:
    QPlainTextEdit* m_text;
};

} // namespace warpdesk
