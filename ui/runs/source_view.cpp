#include "ui/runs/source_view.h"

#include "core/run/curves.h"
#include "core/run/lesson_text.h"
#include "core/run/line_diff.h"
#include "ui/editor/code_view.h"
#include "ui/editor/cost_margin.h"
#include "ui/widgets/diff_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace warpdesk {

SourceView::SourceView()
    : m_series(named(comboBox(), "sourceSeries", tr("Series to show the source of")))
    , m_note(paragraph({}))
    , m_code(named(new CodeView, "source", tr("Source code")))
    , m_margin(new CostMargin(m_code, 1))
    , m_showChanges(named(new QPushButton(tr("Show changes")), "showChanges"))
    , m_otherStep(named(narrowComboBox(18), "otherStep", tr("Step to compare with")))
    , m_changes(named(new DiffView, "changes", tr("Changes from another step")))
    , m_stack(new PageStack)
    , m_caption(named(paragraph({}, Text::Muted), "countsCaption"))
    , m_count(named(new QPushButton(tr("Count memory accesses")), "countAccesses"))
{
    setObjectName("sourceView");
    m_series->setMaxVisibleItems(20);
    m_series->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_series->setMaximumWidth(22 * fontMetrics().height());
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
    connect(m_code, &CodeView::restyled, this, &SourceView::showLineNumbers);
    connect(m_series, &QComboBox::currentIndexChanged, this, &SourceView::listOtherSteps);
    connect(m_otherStep, &QComboBox::currentIndexChanged, this, &SourceView::showSource);
    connect(m_showChanges, &QPushButton::toggled, this, &SourceView::showSource);
    setLayout(column({row({m_series, m_showChanges, m_otherStep, Stretch{},
                              copyButton(tr("Copy the source"), [this] { return m_code->text(); })},
                          12),
        m_note, Grow{m_stack}, row({m_caption, m_count}, 12)}));
}

void SourceView::setLesson(const Lesson& lesson, const SourceTexts& sources)
{
    m_counts.reset();
    m_lesson = lesson;
    m_sources = sources;
    m_lesson.series.removeIf([](const Series& series) { return series.sourceFile.isEmpty(); });
    {
        const QSignalBlocker untilAllAreThere(m_series);
        m_series->clear();
        for (const Series& series : std::as_const(m_lesson.series)) {
            const QString name = seriesText(textIdOf(lesson), series).label;
            m_series->addItem(series.line == 0 ? tr("%1 (%2)").arg(name, series.sourceFile) : name);
        }
        m_series->addItems(otherSourcesOf(lesson, sources));
        const qsizetype firstOnGpu
            = std::ranges::find_if_not(m_lesson.series, isCpu, &Series::role) - m_lesson.series.begin();
        m_series->setCurrentIndex(firstOnGpu < m_lesson.series.size()
                ? static_cast<int>(firstOnGpu)
                : std::max(0, m_series->findText(".cu", Qt::MatchEndsWith)));
    }
    listOtherSteps();
}

Series SourceView::chosenSeries() const
{
    return m_lesson.series.value(m_series->currentIndex(), {{}, Role::Peer, m_series->currentText()});
}

void SourceView::listOtherSteps()
{
    const Series series = chosenSeries();
    m_otherSteps = otherSteps(m_lesson, series);
    {
        const QSignalBlocker untilAllAreThere(m_otherStep);
        m_otherStep->clear();
        for (const Series& other : std::as_const(m_otherSteps))
            m_otherStep->addItem(tr("from %1").arg(seriesText(textIdOf(m_lesson), other).label), other.id);
        if (const std::optional<Series> before = stepBefore(m_lesson, series))
            m_otherStep->setCurrentIndex(std::max(0, m_otherStep->findData(before->id)));
    }
    m_showChanges->setEnabled(!m_otherSteps.isEmpty());
    m_showChanges->setVisible(std::ranges::count_if(m_lesson.series, std::bind_front(&Lesson::isStep, &m_lesson)) > 1);
    showSource();
}

void SourceView::showSource()
{
    const Series series = chosenSeries();
    const QString textId = textIdOf(m_lesson);
    const bool showsChanges = m_showChanges->isChecked() && !m_otherSteps.isEmpty();
    m_shown = sourceOf(series, m_sources);
    m_code->setText(m_shown.text());
    m_otherStep->setVisible(showsChanges);
    if (showsChanges) {
        const Series other = m_otherSteps.value(m_otherStep->currentIndex());
        m_note->setText(tr("Red is “%1”, and green is this step.").arg(seriesText(textId, other).label));
        m_changes->setDiff(markChanges(sourceOf(other, m_sources).code(), m_shown.code()).toUtf8());
        m_stack->setCurrentWidget(m_changes);
    } else {
        m_note->setText(seriesText(textId, series).note);
        m_stack->setCurrentWidget(m_code);
    }
    m_note->setVisible(!m_note->text().isEmpty());
    showLineNumbers();
    showCounts();
}

// An excerpt's lines are not those of a file, so it names its places itself.
void SourceView::showLineNumbers()
{
    m_code->setMarginWidth(0, m_shown.isWholeFile ? "00000" : "");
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
    const QString series = chosenSeries().id;
    QList<AccessCount> counts = m_shown.countsOn(m_counts.value_or(QList<AccessCount>()));
    // Variants may share a line, as those of a template do.
    if (!series.isEmpty() && std::ranges::count(counts, series, &AccessCount::series) > 0)
        counts.removeIf([&series](const AccessCount& count) { return count.series != series; });
    m_margin->setCosts(lineCosts(counts));
    if (!m_counts)
        m_caption->setText(tr("How a kernel uses memory decides its speed. The CPU emulator can count that for each "
                              "line, with no GPU."));
    else if (counts.isEmpty())
        m_caption->setText(tr("No kernel in this code touched the GPU's memory. Choose another series above."));
    else
        m_caption->setText(tr("Counted at %1. %2").arg(m_countedAt, explainAccessCounts(counts)));
}

} // namespace warpdesk
