#pragma once

#include "core/base/background.h"
#include "core/trace/kernel_source.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace warpdesk {

class CodeView;

// Shows the file that defines a traced kernel, at that kernel.
class KernelSourceView : public QWidget {
    Q_OBJECT

public:
    KernelSourceView();

    void showKernel(const Trace& trace, const Operation& kernel);
    // Gives it a button that emits editRequested().
    void offerEditing() { m_offersEditing = true; }

signals:
    void editRequested(const QString& path, int line);

private:
    void showFound(const std::optional<KernelSource>& source, const QString& whyNot);

    QLabel* m_place;
    QPushButton* m_edit;
    CodeView* m_code;
    bool m_offersEditing = false;
    KernelSource m_source;
    int m_searches = 0;
    Background m_background;
};

} // namespace warpdesk
