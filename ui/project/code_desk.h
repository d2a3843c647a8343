#pragma once

#include "core/build/diagnostics.h"
#include "core/work/work_request.h"

#include <QWidget>

class QTabBar;

namespace warpdesk {

class EditorTabs;
class InputForm;
class OutputView;
class ProblemsView;

// The files, the editor, and below them what went in and came out.
class CodeDesk : public QWidget {
    Q_OBJECT

public:
    enum class Pane { Output, Problems, Input };

    CodeDesk(const Project& project, const ProgramInput& input);

    [[nodiscard]] EditorTabs* editors() const { return m_editors; }
    [[nodiscard]] OutputView* output() const { return m_output; }
    [[nodiscard]] InputForm* inputForm() const { return m_input; }

    void showPane(Pane pane);
    void setDiagnostics(const QList<Diagnostic>& diagnostics);
    // Opens its file at its line, if it has one.
    void goTo(const Diagnostic& diagnostic);

signals:
    void fixRequested(const warpdesk::Finding& finding);
    void replayRequested(const warpdesk::Finding& problem);

private:
    [[nodiscard]] QWidget* makePanes();

    EditorTabs* m_editors;
    OutputView* m_output;
    ProblemsView* m_problems;
    InputForm* m_input;
    QTabBar* m_panes;
};

} // namespace warpdesk
