#pragma once

#include <QPlainTextEdit>

namespace warpdesk {

// Commands or a tool's output, ready to copy.
class CommandView : public QWidget {
    Q_OBJECT

public:
    CommandView(const QString& caption, QPlainTextEdit::LineWrapMode wrap, QWidget* parent = nullptr);

    void setText(const QString& text);

private:
    QPlainTextEdit* m_text;
};

} // namespace warpdesk
