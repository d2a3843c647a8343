#pragma once

#include "core/base/background.h"
#include "core/build/diagnostics.h"
#include "core/trace/kernel_source.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace warpdesk {

class CodeView;
class LineMarks;

// Shows the file that defines a traced kernel, at that kernel.
class KernelSourceView : public QWidget {
    Q_OBJECT

public:
    KernelSourceView();

    // Marks those of `costlyLines` that are in its file. It opens at the one that `wanted` explains, if any.
    void showKernel(const Trace& trace, const Operation& kernel, const QList<Diagnostic>& costlyLines = {},
        const std::optional<Finding>& wanted = {});
    // Gives it a button that emits editRequested().
    void offerEditing() { m_offersEditing = true; }

signals:
    void editRequested(const QString& path, int line);

private:
    void showFound(
        const std::optional<KernelSource>& source, const QString& whyNot, const QList<Diagnostic>& marks = {});

    QLabel* m_place;
    QPushButton* m_edit;
    CodeView* m_code;
    LineMarks* m_marks = nullptr; // made when it is first needed, since Scintilla has few styles to give
    bool m_offersEditing = false;
    KernelSource m_source;
    int m_searches = 0;
    Background m_background;
};

} // namespace warpdesk
