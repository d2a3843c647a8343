#include "ui/doctor/chain_view.h"

#include "core/doctor/checkup_words.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>

namespace warpdesk {

QIcon healthIcon(Health health)
{
    if (health < Health::Good)
        return themedIcon(health == Health::Pending ? "pending" : "skipped");
    if (health == Health::Good)
        return themedIcon("check", &Theme::good);
    return severityIcon(health == Health::Warning ? Severity::Warning : Severity::Blocker);
}

ChainView::ChainView()
    : m_buttons(new QButtonGroup(this))
{
    QBoxLayout* chain = row({}, 2);
    for (const Link link : allLinks) {
        auto* button = named(new QPushButton, qPrintable("link-" + nameOf(link)), linkTitle(link));
        button->setProperty("link", true);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_icons << new IconView({}, 24);
        m_summaries << new ElidedLabel(Text::Caption);
        QLabel* title = new ElidedLabel(Text::Strong, linkTitle(link));
        for (QLabel* text : {title, m_summaries.last()})
            text->setAttribute(Qt::WA_TransparentForMouseEvents);
        button->setLayout(row({m_icons.last(), column({Stretch{}, title, m_summaries.last(), Stretch{}}, 1)}));
        button->layout()->setContentsMargins(10, 4, 4, 4);
        m_buttons->addButton(button, static_cast<int>(link));
        if (link != allLinks.front())
            chain->addWidget(new IconView(themedIcon("chevron-right"), 14));
        chain->addWidget(button, 1);
    }
    setLayout(chain);
    choose(Link::Gpu);
    connect(m_buttons, &QButtonGroup::idClicked, this, &ChainView::linkChosen);
}

void ChainView::setCheckup(const Checkup& checkup)
{
    for (const Link link : allLinks) {
        const int index = static_cast<int>(link);
        const QString summary = linkSummary(checkup, link);
        m_icons[index]->setIcon(healthIcon(checkup[link].health));
        m_summaries[index]->setText(summary);
        m_buttons->button(index)->setAccessibleDescription(healthLabel(checkup[link].health) + ": " + summary);
        m_buttons->button(index)->setToolTip(plainToolTip(summary));
    }
}

Link ChainView::chosen() const
{
    return static_cast<Link>(m_buttons->checkedId());
}

void ChainView::choose(Link link)
{
    m_buttons->button(static_cast<int>(link))->setChecked(true);
}

} // namespace warpdesk
