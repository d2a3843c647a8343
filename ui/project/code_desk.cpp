#include "ui/project/code_desk.h"

#include "ui/editor/editor_tabs.h"
#include "ui/editor/file_editor.h"
#include "ui/project/file_tree.h"
#include "ui/project/input_form.h"
#include "ui/project/problems_view.h"
#include "ui/widgets/output_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QSplitter>
#include <QTabBar>

namespace warpdesk {
namespace {

// The part at `growing` takes what room the window gains.
QSplitter* split(Qt::Orientation orientation, const QList<QWidget*>& parts, const QList<int>& sizes, int growing)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts)
        splitter->addWidget(part);
    splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

CodeDesk::CodeDesk(const Project& project, const ProgramInput& input)
    : m_editors(new EditorTabs)
    , m_output(named(new OutputView, "projectOutput", tr("Output")))
    , m_problems(new ProblemsView)
    , m_input(new InputForm(project.kind(), input))
    , m_panes(named(flatTabs(), "panes", tr("Output, problems and input")))
{
    auto* files = new FileTree(project);
    const int line = fontMetrics().height();
    QSplitter* work = split(Qt::Vertical, {card(column({m_editors}), 6), makePanes()}, {20 * line, 11 * line}, 0);
    setLayout(row({split(Qt::Horizontal, {card(column({files}), 6), work}, {11 * line, 50 * line}, 1)}));

    connect(files, &FileTree::fileChosen, m_editors, &EditorTabs::open);
    connect(files, &FileTree::fileGone, m_editors, &EditorTabs::forget);
    connect(m_editors, &EditorTabs::currentChanged, files,
        [this, files] { files->select(m_editors->current() != nullptr ? m_editors->current()->path() : QString()); });
    connect(m_problems, &ProblemsView::chosen, this, &CodeDesk::goTo);
    connect(m_problems, &ProblemsView::fixRequested, this, &CodeDesk::fixRequested);
    connect(m_problems, &ProblemsView::replayRequested, this, &CodeDesk::replayRequested);
    if (project.canBeEmulated())
        m_problems->offerReplay();
}

QWidget* CodeDesk::makePanes()
{
    auto* stack = new PageStack;
    for (const auto& [pane, title] : std::initializer_list<std::pair<QWidget*, QString>>{
             {m_output, tr("Output")}, {m_problems, tr("Problems")}, {m_input, tr("Input")}}) {
        stack->addWidget(pane);
        m_panes->addTab(title);
    }
    connect(m_panes, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    QToolButton* copy = copyButton(tr("Copy the output"), [this] { return m_output->toPlainText(); });
    return card(column({row({m_panes, Stretch{}, copy}), Grow{stack}}, 4), 6);
}

void CodeDesk::showPane(Pane pane)
{
    m_panes->setCurrentIndex(static_cast<int>(pane));
}

void CodeDesk::setDiagnostics(const QList<Diagnostic>& diagnostics)
{
    m_editors->setDiagnostics(diagnostics);
    m_problems->setDiagnostics(diagnostics);
    const qsizetype count = diagnostics.size() - std::ranges::count(diagnostics, Severity::Note, &Diagnostic::severity);
    m_panes->setTabText(static_cast<int>(Pane::Problems), count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
}

void CodeDesk::goTo(const Diagnostic& diagnostic)
{
    const QFileInfo file(diagnostic.file);
    if (FileEditor* editor = file.isAbsolute() && file.isFile() ? m_editors->open(diagnostic.file) : nullptr) {
        editor->goTo(diagnostic.line, diagnostic.column);
        editor->setFocus();
    }
}

} // namespace warpdesk
