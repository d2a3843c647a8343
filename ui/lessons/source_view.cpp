#include "ui/lessons/source_view.h"

#include "core/build/build_plan.h"
#include "core/machine/system.h"
#include "core/run/curves.h"
#include "core/run/lesson_text.h"
#include "ui/application.h"
#include "ui/lessons/cost_margin.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QEvent>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qsciscintilla.h>

namespace warpdesk {
namespace {

class CudaLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    [[nodiscard]] const char* keywords(int set) const override
    {
        if (set != 2)
            return QsciLexerCPP::keywords(set);
        return "__global__ __device__ __host__ __shared__ __constant__ __restrict__ __syncthreads "
               "threadIdx blockIdx blockDim gridDim warpSize dim3 float2 float4";
    }
};

} // namespace

SourceView::SourceView(QWidget* parent)
    : QWidget(parent)
    , m_series(named(new QComboBox, "sourceSeries", tr("Series to show the source of")))
    , m_note(new ElidedLabel)
    , m_code(named(new QsciScintilla, "source", tr("Source code")))
    , m_margin(new CostMargin(m_code))
    , m_caption(paragraph({}, Text::Muted))
    , m_count(named(new QPushButton(tr("Count memory accesses")), "countAccesses", {}))
{
    setObjectName("sourceView");
    m_series->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_code->setLexer(new CudaLexer(m_code));
    m_code->SendScintilla(QsciScintillaBase::SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    m_code->setUtf8(true);
    m_code->setReadOnly(true);
    m_code->setFrameShape(QFrame::NoFrame);
    m_code->setMarginLineNumbers(0, true);
    m_code->setWrapMode(QsciScintilla::WrapWhitespace);
    m_code->setWrapIndentMode(QsciScintilla::WrapIndentIndented);
    m_code->setExtraAscent(2);
    m_code->SendScintilla(QsciScintillaBase::SCI_SETMARGINLEFT, 0UL, long{gap});
    m_caption->setObjectName("countsCaption");
    m_count->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    applyColours();
    connect(m_count, &QPushButton::clicked, this, &SourceView::countRequested);
    connect(m_series, &QComboBox::currentIndexChanged, this, &SourceView::showSeries);
    setLayout(column({row({m_series, m_note, copyButton(tr("Copy the source"), [this] { return m_code->text(); })}, 12),
        m_code, row({m_caption, m_count}, 12)}));
    qobject_cast<QBoxLayout*>(layout())->setStretchFactor(m_code, 1);
}

void SourceView::setLesson(const Lesson& lesson)
{
    m_counts.reset();
    m_series->clear();
    m_lesson = lesson;
    for (const Series& series : lesson.series)
        m_series->addItem(tr("%1 (%2)").arg(seriesText(lesson.id, series).label, series.sourceFile));
    const auto firstOnGpu = std::ranges::find_if_not(lesson.series, isCpu, &Series::role);
    if (firstOnGpu != lesson.series.end())
        m_series->setCurrentIndex(static_cast<int>(firstOnGpu - lesson.series.begin()));
}

void SourceView::showSeries(int index)
{
    const Series series = m_lesson.series.value(index);
    m_note->setText(seriesText(m_lesson.id, series).note);
    m_code->setText(LocalSystem().readText(lessonSourceFolder(m_lesson.id) + '/' + series.sourceFile));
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
    const QString file = m_lesson.series.value(m_series->currentIndex()).sourceFile;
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

void SourceView::applyColours()
{
    const Theme& theme = currentTheme();
    QFont font = codeFont();
    font.setFamily(font.families().constFirst()); // Scintilla takes a single name
    font.setPointSize(qRound(font.pointSizeF()) + 1);
    QsciLexer* lexer = m_code->lexer();
    lexer->setDefaultPaper(theme.surface);
    lexer->setPaper(theme.surface);
    lexer->setFont(font);
    lexer->setColor(theme.text);
    lexer->setColor(theme.muted, QsciLexerCPP::CommentLine);
    lexer->setColor(theme.muted, QsciLexerCPP::Comment);
    lexer->setColor(theme.seriesColour(2), QsciLexerCPP::Keyword);
    lexer->setColor(theme.good, QsciLexerCPP::KeywordSet2);
    lexer->setColor(theme.seriesColour(7), QsciLexerCPP::PreProcessor);
    lexer->setColor(theme.warning, QsciLexerCPP::Number);
    lexer->setColor(theme.warning, QsciLexerCPP::DoubleQuotedString);
    m_code->setMarginsFont(font);
    m_code->setMarginWidth(0, "0000");
    m_code->setMarginsBackgroundColor(theme.surface);
    m_code->setMarginsForegroundColor(theme.muted);
    m_code->setCaretForegroundColor(theme.text);
    m_code->setSelectionBackgroundColor(theme.selection);
    m_code->resetSelectionForegroundColor();
    m_margin->redraw();
}

bool SourceView::event(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        applyColours();
    return QWidget::event(event);
}

} // namespace warpdesk
