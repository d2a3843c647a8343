#pragma once

#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <variant>

class QComboBox;
class QTabBar;
class QTableView;

// The small pieces that pages are made of, so that they all look alike.
namespace warpdesk {

inline constexpr int pageMargin = 16;
inline constexpr int gap = 8;

struct Stretch { };
// A part that takes the spare room of its row or column, shared in proportion to `factor`.
struct Grow {
    std::variant<QWidget*, QLayout*> part;
    int factor = 1;
};
using LayoutPart = std::variant<QWidget*, QLayout*, Stretch, Grow>;

[[nodiscard]] QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing = gap);
[[nodiscard]] QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing = gap);
[[nodiscard]] QFrame* card(QLayout* contents, int padding = 12);
// A bare widget around a layout, where one must be shown, hidden or sized as a whole.
[[nodiscard]] QWidget* panel(QLayout* contents);
// A card that takes the room it is given, and scrolls.
[[nodiscard]] QFrame* scrollingCard(QLayout* contents);
// A small caption over a control, which it names.
[[nodiscard]] QBoxLayout* captioned(const QString& caption, QWidget* control);
// Deletes the widgets in a layout, once the current event is over.
void clearLayout(QLayout* layout);

enum class Text { Plain, Muted, Strong, Caption, Heading, Code, Error };

// A label of plain text, so that nothing that a user or a tool wrote is read as HTML.
[[nodiscard]] QLabel* label(const QString& text, Text style = Text::Plain);
// A label of plain text that wraps, and can be selected.
[[nodiscard]] QLabel* paragraph(const QString& text, Text style = Text::Plain);
[[nodiscard]] QString plainToolTip(const QString& text);

[[nodiscard]] QToolButton* flatButton(const QString& icon, const QString& text);
[[nodiscard]] QToolButton* copyButton(const QString& text, const std::function<QString()>& contents);
// A command for the user to run, with a button to copy it.
[[nodiscard]] QFrame* commandLine(const QString& command);
[[nodiscard]] QPushButton* primaryButton(const QString& text);
// A button with an empty menu, for the caller to fill.
[[nodiscard]] QPushButton* menuButton(const QString& icon, const QString& text);
[[nodiscard]] QComboBox* comboBox();
// A box that asks for room for that many characters, however long its items are.
[[nodiscard]] QComboBox* narrowComboBox(int characters = 0);
[[nodiscard]] QTabBar* flatTabs();
void styleTable(QTableView* table);

// `id` is for tests and the style sheet, `accessibleName` for screen readers.
template <typename Widget>
Widget* named(Widget* widget, const char* id, const QString& accessibleName = {})
{
    widget->setObjectName(id);
    widget->setAccessibleName(accessibleName);
    return widget;
}

// One line that takes what room there is, and ends in an ellipsis if that is too little.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Text style = Text::Muted, const QString& text = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

class IconView : public QWidget {
public:
    explicit IconView(QIcon icon = {}, int side = 18);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

} // namespace warpdesk
