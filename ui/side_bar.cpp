#include "ui/side_bar.h"

#include "core/workspace/settings.h"
#include "ui/terms/term_list.h"
#include "ui/widgets/parts.h"

#include <QListWidget>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace warpdesk {
namespace {

constexpr int badgeRole = Qt::UserRole;
constexpr int badgeSide = 14;

class BadgePainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect place = QStyle::alignedRect(option.direction, Qt::AlignRight | Qt::AlignVCenter,
            {badgeSide, badgeSide}, option.rect.adjusted(gap, 0, -gap, 0));
        index.data(badgeRole).value<QIcon>().paint(painter, place);
    }
};

} // namespace

SideBar::SideBar()
    : m_pages(named(new QListWidget, "pages", tr("Pages")))
{
    setObjectName("sideBar");
    setFixedWidth(11 * fontMetrics().height() - 28);
    m_pages->setIconSize({18, 18});
    m_pages->setSpacing(1);
    m_pages->setItemDelegate(new BadgePainter(m_pages));
    connect(m_pages, &QListWidget::currentRowChanged, this, &SideBar::pageChosen);

    QBoxLayout* brand
        = row({new IconView(QIcon(":/icons/warpdesk.svg"), 24), label(tr("Warpdesk"), Text::Heading), Stretch{}});
    brand->setContentsMargins(6, 6, 0, 8);
    setLayout(column({brand, m_pages, makeFooter()}));
    layout()->setContentsMargins(8, 10, 8, 6);
}

QLayout* SideBar::makeFooter()
{
    QBoxLayout* footer = column({}, 2);
    const auto add = [=, this](const char* icon, const QString& text, const std::function<void()>& action) {
        QToolButton* button = named(flatButton(icon, text), icon, text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, action);
        footer->addWidget(button);
        return button;
    };
    add("terms", tr("Terms"), [this] {
        showTermsOf(*window());
    })->setToolTip(tr("What the words on this page mean (F1)"));
    add("theme", tr("Light or dark"), [this] {
        switchTheme(*window(), currentTheme().appearance == Appearance::Light ? Appearance::Dark : Appearance::Light);
        settings::appearance.set(currentTheme().appearance);
    });
    // Named in its own language, for someone who cannot read the other.
    const bool isEnglish = currentLanguage() == Language::English;
    add("language", isEnglish ? "中文" : "English", [=, this] {
        emit languageChosen(isEnglish ? Language::Chinese : Language::English);
    })->setToolTip(tr("Switch between English and Simplified Chinese, which is model-translated"));
    if (!isEnglish) {
        QLabel* credit = named(label(tr("Model-translated"), Text::Caption), "translationCredit");
        credit->setIndent(gap);
        footer->addWidget(credit);
    }
    return footer;
}

void SideBar::addPage(const QString& icon, const QString& title)
{
    const int index = m_pages->count();
    auto* item = new QListWidgetItem(themedIcon(icon, &Theme::text), title, m_pages);
    item->setSizeHint({0, fontMetrics().height() + 18});
    new QShortcut(QKeySequence(QString("Ctrl+%1").arg(index + 1)), this, [this, index] { choosePage(index); });
    if (index == 0)
        choosePage(0);
}

void SideBar::setBadge(int index, const QIcon& icon, const QString& meaning)
{
    QListWidgetItem* item = m_pages->item(index);
    item->setData(badgeRole, icon);
    item->setData(Qt::AccessibleDescriptionRole, meaning);
    item->setToolTip(plainToolTip(meaning));
}

int SideBar::page() const
{
    return m_pages->currentRow();
}

void SideBar::choosePage(int index)
{
    m_pages->setCurrentRow(index);
}

} // namespace warpdesk
