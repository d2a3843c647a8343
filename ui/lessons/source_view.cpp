#include "ui/lessons/source_view.h"

#include "core/run/curves.h"
#include "core/run/lesson_text.h"
#include "core/run/step_source.h"
#include "ui/editor/code_view.h"
#include "ui/lessons/cost_margin.h"
#include "ui/widgets/diff_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace warpdesk {

SourceView::SourceView()
    : m_series(named(comboBox(), "sourceSeries", tr("Series to show the source of")))
    , m_note(paragraph({}))
    , m_code(named(new CodeView, "source", tr("Source code")))
    , m_margin(new CostMargin(m_code))
    , m_showChanges(named(new QPushButton(tr("Changes from the step before")), "showChanges"))
    , m_changes(named(new DiffView, "changes", tr("Changes from the step before")))
    , m_stack(new PageStack)
    , m_caption(named(paragraph({}, Text::Muted), "countsCaption"))
    , m_count(named(new QPushButton(tr("Count memory accesses")), "countAccesses"))
{
    setObjectName("sourceView");
    m_series->setMaxVisibleItems(20);
    m_series->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_code->setReadOnly(true);
    m_code->setWrapMode(QsciScintilla::WrapWhitespace);
    m_code->setWrapIndentMode(QsciScintilla::WrapIndentIndented);
    m_count->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_showChanges->setCheckable(true);
    m_stack->addWidget(m_code);
    m_stack->addWidget(m_changes);
    m_margin->redraw();
    connect(m_code, &CodeView::restyled, m_margin, &CostMargin::redraw);
    connect(m_count, &QPushButton::clicked, this, &SourceView::countRequested);
    connect(m_series, &QComboBox::currentIndexChanged, this, &SourceView::showFile);
    connect(m_showChanges, &QPushButton::toggled, this, &SourceView::showFile);
    setLayout(column(
        {row({m_series, m_showChanges, Stretch{}, copyButton(tr("Copy the source"), [this] { return m_code->text(); })},
             12),
            m_note, Grow{m_stack}, row({m_caption, m_count}, 12)}));
}

void SourceView::setLesson(const Lesson& lesson)
{
    m_counts.reset();
    m_series->clear();
    m_lesson = lesson;
    for (const Series& series : lesson.series)
        m_series->addItem(tr("%1 (%2)").arg(seriesText(lesson.id, series).label, series.sourceFile), series.sourceFile);
    for (const QString& file : otherSourcesOf(lesson))
        m_series->addItem(file, file);
    const auto firstOnGpu = std::ranges::find_if_not(lesson.series, isCpu, &Series::role);
    if (firstOnGpu != lesson.series.end())
        m_series->setCurrentIndex(static_cast<int>(firstOnGpu - lesson.series.begin()));
}

void SourceView::showFile()
{
    const Series series = m_lesson.series.value(m_series->currentIndex(), {{}, Role::Peer, {}});
    const QString source = lessonSource(m_lesson.id, m_series->currentData().toString());
    const std::optional<Series> before = stepBefore(m_lesson, series);
    m_showChanges->setEnabled(before.has_value());
    m_code->setText(source);
    if (before && m_showChanges->isChecked()) {
        m_note->setText(tr("Red is “%1”, and green is this step.").arg(seriesText(m_lesson.id, *before).label));
        m_changes->setDiff(markChanges(lessonSource(m_lesson.id, before->sourceFile), source).toUtf8());
        m_stack->setCurrentWidget(m_changes);
    } else {
        m_note->setText(seriesText(m_lesson.id, series).note);
        m_stack->setCurrentWidget(m_code);
    }
    showCounts();
}

void SourceView::setCounts(const Run& counted)
{
    m_counts = counted.accesses;
    m_countedAt = describePosition(positionOf(counted.points.value(0), counted), counted);
    showCounts();
}

void SourceView::setCountingEnabled(bool enabled)
{
    if (!enabled && m_count->hasFocus()) // or else the focus leaves the page
        m_code->setFocus();
    m_count->setEnabled(enabled);
}

void SourceView::showCounts()
{
    const QString file = m_series->currentData().toString();
    QList<AccessCount> inFile = m_counts.value_or(QList<AccessCount>());
    inFile.removeIf([&file](const AccessCount& count) { return count.file != file; });
    m_margin->setCosts(lineCosts(inFile));
    if (!m_counts)
        m_caption->setText(tr("How a kernel uses memory decides its speed. The CPU emulator can count that for each "
                              "line, with no GPU."));
    else if (inFile.isEmpty())
        m_caption->setText(tr("No kernel in this file touched the GPU's memory. Choose another series above."));
    else
        m_caption->setText(tr("Counted at %1. %2").arg(m_countedAt, explainAccessCounts(inFile)));
}

} // namespace warpdesk
