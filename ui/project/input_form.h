#pragma once

#include "core/work/work_request.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace warpdesk {

// What the program is given, checked as it is typed.
class InputForm : public QWidget {
    Q_OBJECT

public:
    InputForm(ProgramKind kind, const ProgramInput& input);

    [[nodiscard]] ProgramInput input() const;
    [[nodiscard]] bool isValid() const;

signals:
    void changed();

private:
    void check();

    QLineEdit* m_arguments;
    QLineEdit* m_sizes;
    QLineEdit* m_blockSizes;
    QPlainTextEdit* m_text;
    QLabel* m_error;
};

} // namespace warpdesk
