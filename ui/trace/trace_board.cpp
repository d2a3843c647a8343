#include "ui/trace/trace_board.h"

#include "core/trace/trace_exports.h"
#include "core/trace/trace_words.h"
#include "ui/trace/kernel_source_view.h"
#include "ui/trace/timeline_view.h"
#include "ui/trace/trace_picture.h"
#include "ui/trace/trace_view.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileInfo>
#include <QMenu>

namespace warpdesk {

TraceBoard::TraceBoard()
    : m_chooser(named(narrowComboBox(14), "traceChoice", tr("What to show")))
    , m_beside(named(narrowComboBox(18), "traceBeside", tr("What to set beside it")))
    , m_conditions(named(new ElidedLabel, "traceConditions"))
    , m_save(named(menuButton("save", tr("Save")), "saveTrace", tr("Save the Trace or its timeline")))
    , m_message(named(paragraph({}, Text::Muted), "traceMessage"))
    , m_views{named(new TraceView, "firstTrace"), named(new TraceView, "secondTrace")}
{
    m_message->setAlignment(Qt::AlignCenter);
    m_tools = row({Grow{m_chooser}, Grow{m_beside}, Grow{m_conditions, 1000}, m_save});
    setLayout(column({m_tools, Grow{m_message}, Grow{row({Grow{m_views[0]}, Grow{m_views[1]}}, pageMargin)}}, 6));
    addSaveActions();
    for (const QComboBox* box : {m_chooser, m_beside})
        connect(box, &QComboBox::activated, this, &TraceBoard::showChosen);
    for (const auto& [view, other] : {std::pair(m_views[0], m_views[1]), std::pair(m_views[1], m_views[0])}) {
        connect(view->timelineView(), &TimelineView::zoomed, other->timelineView(), &TimelineView::followZoom);
        connect(view->sourceView(), &KernelSourceView::editRequested, this, &TraceBoard::editRequested);
    }
    showMessage({});
}

void TraceBoard::addTool(QWidget* tool)
{
    m_tools->insertWidget(m_tools->indexOf(m_save), tool);
}

void TraceBoard::offerEditing()
{
    for (const TraceView* view : m_views)
        view->sourceView()->offerEditing();
}

void TraceBoard::addSaveActions()
{
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &TraceBoard::announced);
    const auto chosen = [this] { return m_choices[m_chooser->currentIndex()].whole; };
    const auto add = [=, this](const QString& title, const QString& ending, auto prepare) {
        m_save->menu()->addAction(
            title, this, [=] { saver->saveAs(QFileInfo(chosen().program).baseName() + ending, prepare()); });
    };
    const auto picture = [this](PlotFormat format) {
        QList<TraceStudy> studies;
        QList<TimeSpan> spans;
        for (const TraceView* view : m_views) {
            if (view->timeline()) {
                studies << view->timeline()->study;
                spans << view->timelineView()->shownSpan();
            }
        }
        return renderTimelines(studies, format, spans);
    };
    add(tr("Timeline as PNG…"), "-timeline.png", [=] { return picture(PlotFormat::Png); });
    add(tr("Timeline as PDF…"), "-timeline.pdf", [=] { return picture(PlotFormat::Pdf); });
    add(tr("The Trace, to hand in…"), "-trace.json", [=] { return std::bind_front(traceAsFile, chosen()); });
    add(tr("JSON for Perfetto…"), "-perfetto.json", [=] { return std::bind_front(traceAsChromeEvents, chosen()); });
    m_save->menu()->addAction(
        tr("Copy the commands"), this, [=] { QApplication::clipboard()->setText(chosen().commands.join('\n')); });
}

QList<TraceBoard::Choice> TraceBoard::load(const QList<Source>& sources)
{
    QList<Choice> choices;
    for (qsizetype source = 0; source < sources.size(); ++source) {
        const Trace trace = sources[source].load();
        for (TraceStudy& study : studyEachStep(trace)) {
            QString label = sources[source].label;
            if (study.step)
                label = sources.size() > 1 ? tr("%1: %2").arg(label, titleOf(study)) : titleOf(study);
            choices.append({label, trace, std::make_shared<const Timeline>(std::move(study)), source});
        }
    }
    return choices;
}

void TraceBoard::showTraces(const QList<Source>& sources, Arrangement arrangement)
{
    showMessage(tr("Opening the Trace…"));
    const int number = m_loads;
    m_background.run([sources] { return load(sources); },
        [=, this](const QList<Choice>& choices) {
            if (number == m_loads)
                setChoices(choices, arrangement);
        },
        [=, this](const QString& reason) {
            if (number == m_loads)
                showMessage(reason);
        });
}

void TraceBoard::showMessage(const QString& text)
{
    ++m_loads;
    m_message->setText(text);
    setChoices({}, Arrangement::First);
}

void TraceBoard::setChoices(const QList<Choice>& choices, Arrangement arrangement)
{
    m_choices = choices;
    m_chooser->clear();
    m_beside->clear();
    m_beside->addItem(tr("Nothing beside it"));
    for (const Choice& choice : choices) {
        m_chooser->addItem(choice.label);
        m_beside->addItem(tr("Beside: %1").arg(choice.label));
    }
    if (const auto second = std::ranges::find(choices, 1, &Choice::source);
        arrangement == Arrangement::SideBySide && second != choices.end())
        m_beside->setCurrentIndex(static_cast<int>(second - choices.begin()) + 1);
    m_chooser->setVisible(choices.size() > 1);
    m_beside->setVisible(choices.size() > 1);
    m_save->setVisible(!choices.isEmpty());
    m_message->setVisible(choices.isEmpty());
    showChosen();
}

void TraceBoard::showChosen()
{
    const std::array chosen{m_choices.value(m_chooser->currentIndex()), m_choices.value(m_beside->currentIndex() - 1)};
    QStringList conditions;
    Nanoseconds longest{};
    for (std::size_t side = 0; side < chosen.size(); ++side) {
        m_views.at(side)->setTimeline(chosen.at(side).timeline);
        if (chosen.at(side).timeline) {
            conditions << describeConditions(chosen.at(side).whole);
            longest = std::max(longest, m_views.at(side)->timelineView()->shownSpan().length());
        }
    }
    for (const TraceView* view : m_views)
        view->timelineView()->followZoom(longest, 0);
    conditions.removeDuplicates();
    const bool differ = conditions.size() > 1;
    m_conditions->setText(differ ? QString() : conditions.value(0));
    m_conditions->setVisible(!differ);
    for (int side = 0; TraceView * view : m_views)
        view->setCaption(differ ? conditions[side++] : QString());
    if (!m_choices.isEmpty())
        emit shown();
}

} // namespace warpdesk
