#include "ui/results/traces_panel.h"

#include "core/run/lesson_text.h"
#include "core/trace/trace_file.h"
#include "ui/trace/trace_board.h"
#include "ui/trace/trace_program_dialog.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>
#include <QListWidget>

namespace warpdesk {
namespace {

bool isKept(const QString& path)
{
    return QFileInfo(path).path() == keptTraces().folder();
}

} // namespace

TracesPanel::TracesPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_list(named(new QListWidget, "traces", tr("Traces. Select two to set them side by side.")))
    , m_delete(named(flatButton("delete", tr("Delete")), "deleteTraces", tr("Delete")))
    , m_undo(named(flatButton("undo", tr("Undo")), "undoDeleteTraces", tr("Undo")))
    , m_board(new TraceBoard)
{
    setObjectName("tracesPanel");
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    for (QToolButton* button : {m_delete, m_undo}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setEnabled(false);
    }
    QWidget* side = panel(column({Grow{card(column({m_list}), 4)}, row({m_delete, m_undo, Stretch{}}, 0)}, 4));
    side->setFixedWidth(11 * fontMetrics().height());
    setLayout(row({side, Grow{m_board}}, 12));

    connect(m_list, &QListWidget::itemSelectionChanged, this, &TracesPanel::showSelected);
    connect(m_delete, &QToolButton::clicked, this, &TracesPanel::removeSelected);
    connect(m_undo, &QToolButton::clicked, this, &TracesPanel::undoRemoval);
    connect(m_board, &TraceBoard::announced, this, &TracesPanel::announced);
    connect(&workspace, &Workspace::traceKept, this, [this](const QString& path) {
        m_wanted = {path};
        if (isVisible())
            refresh();
    });
}

void TracesPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void TracesPanel::open(const QStringList& paths)
{
    for (const QString& path : paths)
        m_known.remove(path);
    m_shown.clear();
    m_opened = paths + m_opened;
    refresh(paths);
}

void TracesPanel::askForFiles()
{
    if (const QStringList files = QFileDialog::getOpenFileNames(this, tr("Open Traces"), {}, tr("Traces (*.json)"));
        !files.isEmpty())
        open(files);
}

void TracesPanel::askForProgram()
{
    (new TraceProgramDialog(m_workspace, this))->open();
}

TracesPanel::Entry TracesPanel::describeFile(const QString& path)
{
    const QString fileName = QFileInfo(path).fileName();
    try {
        const Trace trace = loadTraceWithoutActivities(path);
        if (trace.origin == Origin::Recorded && !isKept(path))
            return {path, trace.program, tr("Recorded on an H100")};
        const QString started = QLocale().toString(trace.started.toLocalTime(), "MMM d, HH:mm:ss");
        return {path, isKept(path) ? trace.program : fileName,
            trace.isEstimated() ? tr("Estimated, %1").arg(started) : started};
    } catch (const InputError&) { // selecting it says why
        return {path, fileName, tr("Cannot be opened")};
    }
}

void TracesPanel::refresh(const QStringList& wanted)
{
    if (!wanted.isEmpty())
        m_wanted = wanted;
    m_background.run(
        [known = m_known, opened = m_opened] {
            if (known.isEmpty())
                keptTraces().cleanUp();
            QStringList paths = keptTraces().paths();
            std::ranges::reverse(paths);
            paths = opened + paths;
            for (const QString& lesson : lessonIds())
                if (hasRecordedTrace(lesson))
                    paths << recordedTracePath(lesson);
            paths.removeDuplicates();
            QList<Entry> entries;
            for (const QString& path : std::as_const(paths))
                if (!QThread::currentThread()->isInterruptionRequested())
                    entries << (known.contains(path) ? known[path] : describeFile(path));
            return entries;
        },
        [this, number = ++m_refreshes](const QList<Entry>& entries) {
            if (number == m_refreshes)
                list(entries, std::exchange(m_wanted, {}));
        });
}

void TracesPanel::list(const QList<Entry>& entries, QStringList wanted)
{
    if (wanted.isEmpty())
        wanted = selectedPaths();
    {
        const QSignalBlocker once(m_list);
        m_list->clear();
        for (const Entry& entry : entries) {
            m_known[entry.path] = entry;
            auto* item = new QListWidgetItem(entry.title + '\n' + entry.details, m_list);
            item->setData(Qt::UserRole, entry.path);
            item->setToolTip(plainToolTip(entry.title));
            item->setSelected(wanted.contains(entry.path));
        }
        if (m_list->selectedItems().isEmpty())
            m_list->setCurrentRow(0);
    }
    showSelected();
}

QStringList TracesPanel::selectedPaths() const
{
    QStringList paths;
    for (const QListWidgetItem* item : m_list->selectedItems())
        paths << item->data(Qt::UserRole).toString();
    return paths;
}

void TracesPanel::showSelected()
{
    const QStringList selected = selectedPaths();
    m_delete->setEnabled(
        std::ranges::any_of(selected, [this](auto& path) { return isKept(path) || m_opened.contains(path); }));
    m_undo->setEnabled(!m_removals.isEmpty());
    if (const QStringList paths = selected.mid(0, 2); std::exchange(m_shown, paths) == paths && !paths.isEmpty())
        return;
    QList<TraceBoard::Source> sources;
    for (const QString& path : std::as_const(m_shown))
        sources.append(
            {tr("%1 (%2)").arg(m_known[path].title, m_known[path].details), std::bind_front(loadTrace, path)});
    if (sources.isEmpty())
        m_board->showMessage(tr("Select a Trace, or two to set them side by side."));
    else
        m_board->showTraces(sources, TraceBoard::Arrangement::SideBySide);
}

// Kept ones go to the trash, and opened ones only off the list.
void TracesPanel::removeSelected()
{
    QStringList& removed = m_removals.emplace_back();
    try {
        for (const QString& path : selectedPaths()) {
            if (isKept(path))
                keptTraces().moveToTrash(path);
            if (m_opened.removeAll(path) > 0 || isKept(path))
                removed << path;
        }
    } catch (const InputError& error) {
        showError(this, error.message());
    }
    refresh();
}

void TracesPanel::undoRemoval()
{
    const QStringList removed = m_removals.takeLast();
    m_undo->setEnabled(!m_removals.isEmpty());
    try {
        for (const QString& path : removed)
            isKept(path) ? keptTraces().restoreFromTrash(path) : m_opened.prepend(path);
    } catch (const InputError& error) {
        showError(this, error.message());
    }
    refresh(removed);
}

} // namespace warpdesk
