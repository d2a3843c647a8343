#pragma once

#include <QPlainTextEdit>

namespace warpdesk {

// A unified diff in the theme's colours, or the start of a very long one.
class DiffView : public QPlainTextEdit {
    Q_OBJECT

public:
    DiffView();

    void setDiff(const QByteArray& diff);
};

} // namespace warpdesk
