#include "ui/terms/term_guide.h"

#include "core/base/tr.h"
#include "ui/terms/term_list.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QTabBar>
#include <QToolTip>

namespace warpdesk {
namespace {

struct PointedAt {
    QString text;
    QString toolTip;
};

PointedAt whatIsAt(const QWidget& widget, QPoint position)
{
    if (const auto* elided = dynamic_cast<const ElidedLabel*>(&widget))
        return {elided->text(), plainToolTip(elided->text())};
    if (const auto* text = qobject_cast<const QLabel*>(&widget))
        return {text->text(), text->toolTip()};
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
        return {button->text(), button->toolTip()};
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        return {tabs->tabText(tabs->tabAt(position)), tabs->tabToolTip(tabs->tabAt(position))};
    const auto* view = qobject_cast<const QAbstractItemView*>(widget.parent());
    if (view == nullptr || view->viewport() != &widget || view->model() == nullptr)
        return {};
    if (const auto* header = qobject_cast<const QHeaderView*>(view)) {
        const auto field = [&](Qt::ItemDataRole role) {
            return view->model()->headerData(header->logicalIndexAt(position), header->orientation(), role).toString();
        };
        return header->logicalIndexAt(position) < 0 ? PointedAt{}
                                                    : PointedAt{field(Qt::DisplayRole), field(Qt::ToolTipRole)};
    }
    const QModelIndex cell = view->indexAt(position);
    return {cell.data().toString(), cell.data(Qt::ToolTipRole).toString()};
}

bool explainAt(QWidget& widget, const QHelpEvent& event)
{
    const PointedAt pointed = whatIsAt(widget, event.pos());
    QString meanings;
    for (const Term& term : termsIn(pointed.text))
        meanings += "<p>"
            + Tr::tr("%1: %2").arg("<b>" + term.name.toHtmlEscaped() + "</b>", term.meaning.toHtmlEscaped()) + "</p>";
    if (meanings.isEmpty())
        return false;
    const QString own = Qt::mightBeRichText(pointed.toolTip) ? pointed.toolTip : plainToolTip(pointed.toolTip);
    QToolTip::showText(event.globalPos(), own + meanings, &widget);
    return true;
}

} // namespace

bool TermGuide::eventFilter(QObject* watched, QEvent* event)
{
    if (!watched->isWidgetType())
        return false;
    auto& widget = *static_cast<QWidget*>(watched);
    if (event->type() == QEvent::ToolTip)
        return explainAt(widget, *static_cast<QHelpEvent*>(event));
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F1)
        return false;
    if (widget.window()->objectName() != "glossary" && widget.window()->windowType() != Qt::Popup)
        showTermsOf(*widget.window());
    return true;
}

} // namespace warpdesk
