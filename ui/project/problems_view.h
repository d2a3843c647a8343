#pragma once

#include "core/build/diagnostics.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace warpdesk {

class FindingsView;

// Diagnostics as a list, beside the Doctor's explanation of the chosen one.
class ProblemsView : public QWidget {
    Q_OBJECT

public:
    ProblemsView();

    void setDiagnostics(const QList<Diagnostic>& diagnostics);

signals:
    void chosen(const warpdesk::Diagnostic& diagnostic);
    void fixRequested(const warpdesk::Finding& finding);

private:
    void explain();

    QList<Diagnostic> m_diagnostics;
    QListWidget* m_list;
    FindingsView* m_explanation;
    QWidget* m_explanationArea;
    QLabel* m_empty;
};

} // namespace warpdesk
