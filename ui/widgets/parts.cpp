#include "ui/widgets/parts.h"

#include "core/base/tr.h"
#include "core/run/glossary.h"
#include "ui/style/fonts.h"
#include "ui/widgets/fitted_scroll_area.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTableView>

namespace warpdesk {
namespace {

void addGrowing(QBoxLayout& layout, const Grow& grow)
{
    if (const auto* widget = std::get_if<QWidget*>(&grow.part))
        layout.addWidget(*widget, grow.factor);
    else
        layout.addLayout(std::get<QLayout*>(grow.part), grow.factor);
}

QBoxLayout* fill(QBoxLayout* layout, std::initializer_list<LayoutPart> parts, int spacing)
{
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutPart& part : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&part))
            layout->addWidget(*widget);
        else if (const auto* inner = std::get_if<QLayout*>(&part))
            layout->addLayout(*inner);
        else if (const auto* grow = std::get_if<Grow>(&part))
            addGrowing(*layout, *grow);
        else
            layout->addStretch(1);
    }
    return layout;
}

// A wrapping QLabel lays its text out many times over to suggest a shape. This one takes the width it is given,
// so it costs little and a long path cannot widen the window.
class Paragraph final : public QLabel {
public:
    [[nodiscard]] QSize minimumSizeHint() const override { return {1, fontMetrics().height()}; }
    [[nodiscard]] QSize sizeHint() const override { return {20 * fontMetrics().height(), fontMetrics().height()}; }
};

// A dotted line says that pointing at it explains a term.
class Caption final : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLabel::paintEvent(event);
        if (termsIn(text()).isEmpty())
            return;
        const QRect words = fontMetrics().boundingRect(contentsRect(), static_cast<int>(alignment()), text());
        QPainter painter(this);
        painter.setPen(QPen(currentTheme().muted, 1, Qt::DotLine));
        const int below = std::min(words.bottom(), height() - 1);
        painter.drawLine(words.left(), below, words.right(), below);
    }
};

void applyStyle(QLabel* label, Text style)
{
    label->setTextFormat(Qt::PlainText);
    label->setProperty("muted", style == Text::Muted || style == Text::Caption || style == Text::Code);
    label->setProperty("error", style == Text::Error);
    if (style == Text::Strong)
        label->setFont(scaledFont(1, QFont::DemiBold));
    else if (style == Text::Heading)
        label->setFont(scaledFont(1.25, QFont::DemiBold));
    else if (style == Text::Caption)
        label->setFont(scaledFont(0.88));
    else if (style == Text::Code)
        label->setFont(codeFont());
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutPart> parts, int spacing)
{
    return fill(new QHBoxLayout, parts, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutPart> parts, int spacing)
{
    return fill(new QVBoxLayout, parts, spacing);
}

QFrame* card(QLayout* contents, int padding)
{
    auto* frame = new QFrame;
    frame->setProperty("card", true);
    contents->setContentsMargins(padding, padding, padding, padding);
    frame->setLayout(contents);
    return frame;
}

QWidget* panel(QLayout* contents)
{
    auto* widget = new QWidget;
    widget->setLayout(contents);
    return widget;
}

QFrame* scrollingCard(QLayout* contents)
{
    auto* area = new FittedScrollArea(contents, 0);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    contents->setContentsMargins(12, 10, 12, 10);
    return card(column({area}), 2);
}

QBoxLayout* captioned(const QString& caption, QWidget* control)
{
    QLabel* title = label(caption, Text::Caption);
    title->setBuddy(control);
    control->setAccessibleName(caption);
    return column({title, control}, 3);
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->widget() != nullptr) {
            item->widget()->hide();
            item->widget()->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

QLabel* label(const QString& text, Text style)
{
    QLabel* result = style == Text::Caption ? new Caption : new QLabel;
    applyStyle(result, style);
    result->setText(text);
    return result;
}

QLabel* paragraph(const QString& text, Text style)
{
    auto* result = new Paragraph;
    applyStyle(result, style);
    result->setText(text);
    result->setWordWrap(true);

    result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return result;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

QToolButton* flatButton(const QString& icon, const QString& text)
{
    auto* button = new QToolButton;
    button->setProperty("flat", true);
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

QToolButton* copyButton(const QString& text, const std::function<QString()>& contents)
{
    QToolButton* button = flatButton("copy", text);
    QObject::connect(button, &QToolButton::clicked, [contents] { QApplication::clipboard()->setText(contents()); });
    return button;
}

QFrame* commandLine(const QString& command)
{
    QLabel* text = paragraph(command);
    text->setFont(codeFont());
    auto* frame = new QFrame;
    frame->setProperty("command", true);
    QBoxLayout* contents = row({Grow{text}, copyButton(Tr::tr("Copy the command"), [command] { return command; })});
    contents->setContentsMargins(gap, 4, 4, 4);
    frame->setLayout(contents);
    return frame;
}

QPushButton* primaryButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setProperty("primary", true);
    return button;
}

QPushButton* menuButton(const QString& icon, const QString& text)
{
    auto* button = new QPushButton(themedIcon(icon), text);
    button->setMenu(new QMenu(button));
    button->setProperty("menu", true);
    return button;
}

QComboBox* comboBox()
{
    auto* box = new QComboBox;
    box->setItemDelegate(new QStyledItemDelegate(box)); // its own ignores the style sheet
    return box;
}

QComboBox* narrowComboBox(int characters)
{
    QComboBox* box = comboBox();
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    return box;
}

QTabBar* flatTabs()
{
    auto* tabs = new QTabBar;
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    return tabs;
}

void styleTable(QTableView* table)
{
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 12);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

ElidedLabel::ElidedLabel(Text style, const QString& text)
{
    applyStyle(this, style);
    setText(text);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(
        rect(), static_cast<int>(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

bool ElidedLabel::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(plainToolTip(text()));
    return QLabel::event(event);
}

IconView::IconView(QIcon icon, int side)
    : m_icon(std::move(icon))
{
    setFixedSize(side, side);
}

void IconView::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace warpdesk
