#include "ui/editor/cost_margin.h"

#include "ui/widgets/parts.h"

#include <QHelpEvent>
#include <QToolTip>
#include <Qsci/qscilexer.h>
#include <Qsci/qsciscintilla.h>

namespace warpdesk {
namespace {

// Scintilla draws no translucent paper.
QColor tinted(const QColor& paper, const QColor& ink)
{
    constexpr float share = 0.1F;
    return QColor::fromRgbF(std::lerp(paper.redF(), ink.redF(), share), std::lerp(paper.greenF(), ink.greenF(), share),
        std::lerp(paper.blueF(), ink.blueF(), share));
}

} // namespace

CostMargin::CostMargin(QsciScintilla* code, int margin)
    : QObject(code)
    , m_code(code)
    , m_margin(margin)
{
    code->setMarginType(margin, QsciScintilla::TextMargin);
    code->viewport()->installEventFilter(this);
}

void CostMargin::setCosts(const QList<LineCost>& costs)
{
    m_costs = costs;
    redraw();
}

void CostMargin::redraw()
{
    const Theme& theme = currentTheme();
    const QFont font = m_code->lexer()->font(0);
    for (const auto& [style, ink] : {std::pair(&m_ideal, theme.good), std::pair(&m_wasteful, theme.blocker)}) {
        style->setFont(font);
        style->setColor(ink);
        style->setPaper(tinted(theme.surface, ink));
    }
    m_code->clearMarginText();
    int width = 0;
    for (const LineCost& cost : std::as_const(m_costs)) {
        const QString text = ' ' + cost.brief + ' ';
        m_code->setMarginText(cost.line - 1, text, cost.isWasteful ? m_wasteful : m_ideal);
        width = std::max(width, QFontMetrics(font).horizontalAdvance(text));
    }
    m_code->setMarginWidth(m_margin, width);
}

bool CostMargin::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QObject::eventFilter(watched, event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const long position = m_code->SendScintilla(
        QsciScintillaBase::SCI_POSITIONFROMPOINT, static_cast<unsigned long>(help->x()), long{help->y()});
    const long line = m_code->SendScintilla(QsciScintillaBase::SCI_LINEFROMPOSITION, position) + 1;
    QString tip;
    if (const auto cost = std::ranges::find(m_costs, line, &LineCost::line); cost != m_costs.end())
        for (const QString& detail : std::as_const(cost->details))
            tip += plainToolTip(detail);
    QToolTip::showText(help->globalPos(), tip, m_code);
    return true;
}

} // namespace warpdesk
