#pragma once

#include "core/build/diagnostics.h"

#include <QObject>
#include <Qsci/qscistyle.h>

namespace warpdesk {

class CodeView;

// Marks the lines that diagnostics are about: with an icon in the margin, and with the message below the line.
class LineMarks : public QObject {
public:
    explicit LineMarks(CodeView* code);

    // They must all be about the text on show.
    void set(const QList<Diagnostic>& diagnostics);
    // Follows a marked line through the edits made since. It takes a number from 1, and gives an index from 0.
    [[nodiscard]] std::optional<int> indexOf(int line) const;

private:
    struct Mark {
        int line;
        int handle;
    };

    void applyColours();

    CodeView* m_code;
    QList<Mark> m_marks;
    QsciStyle m_errorStyle;
    QsciStyle m_warningStyle;
};

} // namespace warpdesk
