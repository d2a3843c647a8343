#include "ui/editor/line_marks.h"

#include "core/findings/catalogue.h"
#include "ui/editor/code_view.h"
#include "ui/style/theme.h"
#include "ui/widgets/parts.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr int markMargin = 1;
constexpr int markSize = 16;
constexpr int errorMarker = 0;
constexpr int warningMarker = 1;
constexpr qsizetype longestNote = 300;

QString noteFor(const Diagnostic& diagnostic)
{
    static const QRegularExpression wrapped("(?=.{100})(.{60,100}) ");
    QString note = diagnostic.message.left(longestNote);
    if (diagnostic.explanation && diagnostic.explanation->id.has(FindingTag::CostlyLine))
        note += '\n' + adviceFor(*diagnostic.explanation).remedy;
    return note.replace(wrapped, "\\1\n");
}

} // namespace

LineMarks::LineMarks(CodeView* code)
    : QObject(code)
    , m_code(code)
{
    code->setAnnotationDisplay(QsciScintilla::AnnotationIndented);
    code->setMarginWidth(markMargin, markSize + 2);
    connect(code, &CodeView::restyled, this, &LineMarks::applyColours);
    applyColours();
}

void LineMarks::applyColours()
{
    const Theme& theme = currentTheme();
    for (const auto& [marker, style, colour] : {std::tuple{errorMarker, &m_errorStyle, theme.blocker},
             std::tuple{warningMarker, &m_warningStyle, theme.warning}}) {
        const QIcon icon = severityIcon(marker == errorMarker ? Severity::Blocker : Severity::Warning);
        m_code->markerDefine(icon.pixmap({markSize, markSize}, 1).toImage(), marker);
        style->setColor(colour);
        style->setPaper(theme.window);
        style->setFont(m_code->QWidget::font());
        style->apply(m_code);
    }
}

void LineMarks::set(const QList<Diagnostic>& diagnostics)
{
    m_code->markerDeleteAll();
    m_code->clearAnnotations();
    m_marks.clear();
    for (const Diagnostic& diagnostic : diagnostics) {
        // The gravest come first, and one says enough for a line.
        if (std::ranges::count(m_marks, diagnostic.line, &Mark::line) > 0)
            continue;
        const int line = std::clamp(diagnostic.line, 1, m_code->lines()) - 1;
        const bool isError = diagnostic.severity == Severity::Blocker;
        m_marks.append({diagnostic.line, m_code->markerAdd(line, isError ? errorMarker : warningMarker)});
        m_code->annotate(line, noteFor(diagnostic), isError ? m_errorStyle : m_warningStyle);
    }
}

std::optional<int> LineMarks::indexOf(int line) const
{
    const auto mark = std::ranges::find(m_marks, line, &Mark::line);
    const int moved = mark != m_marks.end() ? m_code->markerLine(mark->handle) : -1;
    return moved >= 0 ? std::optional(moved) : std::nullopt;
}

} // namespace warpdesk
