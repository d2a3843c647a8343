#include "tests/support/inspection.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <Qsci/qsciscintilla.h>

namespace warpdesk::test {
namespace {

bool isControl(const QWidget* widget)
{
    const QWidget* parent = widget->parentWidget();
    // Such as a spin box's field or a tab's cross, for which the whole has keys.
    const bool isPart
        = parent->inherits("QAbstractSpinBox") || parent->inherits("QTabBar") || parent->inherits("QLineEdit");
    const auto kinds = {"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QLineEdit", "QTabBar", "QSlider",
        "QAbstractItemView", "QPlainTextEdit", "QsciScintilla"};
    const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
    const bool isInert = parent->testAttribute(Qt::WA_TransparentForMouseEvents);
    return !isPart && !isInert && !widget->inherits("QHeaderView")
        && (takesTab || std::ranges::any_of(kinds, [widget](const char* kind) { return widget->inherits(kind); }));
}

QString nameOf(QWidget* widget)
{
    return widget->accessibleName().isEmpty() ? QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)
                                              : widget->accessibleName();
}

QString describe(QWidget* widget)
{
    return QString("%1 #%2 “%3”").arg(widget->metaObject()->className(), widget->objectName(), nameOf(widget));
}

QList<QWidget*> tabStops(QWidget& window)
{
    window.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window);
    QList<QWidget*> stops;
    for (QWidget* focused = window.focusWidget(); !stops.contains(focused); focused = window.focusWidget()) {
        stops << focused;
        const auto* editor = qobject_cast<QsciScintilla*>(focused);
        // In an editor Tab indents.
        QTest::keyClick(focused != nullptr ? focused : &window,
            editor != nullptr && !editor->isReadOnly() ? Qt::Key_F6 : Qt::Key_Tab);
    }
    return stops;
}

// The arrow keys move within a group of buttons.
bool isReached(QWidget* control, const QList<QWidget*>& stops)
{
    const auto* button = qobject_cast<QAbstractButton*>(control);
    if (button != nullptr && button->group() != nullptr)
        return std::ranges::any_of(button->group()->buttons(), [&](QWidget* member) { return stops.contains(member); });
    return stops.contains(control) || (control->focusProxy() != nullptr && stops.contains(control->focusProxy()));
}

bool isCutOff(const QWidget* widget)
{
    const auto* label = qobject_cast<const QLabel*>(widget);
    const bool showsOneLine = widget->inherits("QAbstractButton") || (label != nullptr && !label->wordWrap());
    return showsOneLine && widget->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored
        && widget->width() < widget->sizeHint().width() && widget->minimumWidth() != widget->maximumWidth()
        && !widget->parentWidget()->inherits("QTabBar") && !widget->parentWidget()->inherits("QLineEdit");
}

} // namespace

QStringList flawsOf(QWidget& window)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest); // for a reading that has just arrived
    QStringList flaws;
    if (window.width() > 1280 || window.height() > 720)
        flaws << QString("It takes %1×%2").arg(window.width()).arg(window.height());
    const QList<QWidget*> stops = tabStops(window);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window)
            continue;
        if (isCutOff(widget))
            flaws << describe(widget) + " is cut off";
        if (isControl(widget) && nameOf(widget).isEmpty())
            flaws << describe(widget) + " has no accessible name";
        if (isControl(widget) && widget->isEnabled() && !isReached(widget, stops))
            flaws << describe(widget) + " is out of the keyboard's reach";
    }
    return flaws;
}

} // namespace warpdesk::test
