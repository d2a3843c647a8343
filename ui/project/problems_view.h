#pragma once

#include "core/build/diagnostics.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace warpdesk {

class FindingsView;

// Diagnostics as a list, beside the Doctor's explanation of the chosen one.
class ProblemsView : public QWidget {
    Q_OBJECT

public:
    ProblemsView();

    void offerReplay() { m_offersReplay = true; }
    void setDiagnostics(const QList<Diagnostic>& diagnostics);

signals:
    void chosen(const warpdesk::Diagnostic& diagnostic);
    void fixRequested(const warpdesk::Finding& finding);
    void replayRequested(const warpdesk::Finding& problem);

private:
    void explain();

    QList<Diagnostic> m_diagnostics;
    bool m_offersReplay = false;
    QListWidget* m_list;
    FindingsView* m_explanation;
    QPushButton* m_showMe;
    QWidget* m_explanationArea;
    QLabel* m_empty;
};

} // namespace warpdesk
