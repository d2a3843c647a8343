#include "ui/profile/card_menu.h"

#include <QActionGroup>
#include <QFileDialog>

namespace warpdesk {
namespace {

QString nameWithBasis(const Card& card)
{
    return (
        card.basis == CardBasis::Measured ? CardMenu::tr("%1 (measured)") : CardMenu::tr("%1 (from its data sheet)"))
        .arg(card.name);
}

} // namespace

CardMenu::CardMenu(Workspace& workspace, QWidget* parent)
    : QMenu(parent)
{
    setObjectName("cardMenu");
    setAttribute(Qt::WA_DeleteOnClose);
    const QString chosen = workspace.choices().cardSource();
    auto* group = new QActionGroup(this);
    const auto addChoice = [&](QString text, const QString& source) {
        QAction* action = group->addAction(
            addAction(text.replace('&', "&&"), &workspace, [&workspace, source] { workspace.setCard(source); }));
        action->setCheckable(true);
        action->setChecked(source == chosen);
    };
    addChoice(tr("Automatic: a card of the architecture that is named, or else an H100"), {});
    addSeparator();
    for (const Card& card : shippedCards())
        addChoice(nameWithBasis(card), card.id);
    addSeparator();
    if (group->checkedAction() == nullptr)
        addChoice(nameWithBasis(workspace.card(Subject::Lessons)), chosen);
    addAction(tr("From a file…"), parent, [&workspace, parent] {
        if (const QString path
            = QFileDialog::getOpenFileName(parent, tr("Open a card's file"), {}, tr("Cards (*.json)"));
            !path.isEmpty())
            workspace.setCard(path);
    });
}

QString describeCardInUse(const Card& card, const Profile& resolved)
{
    const QString text = CardMenu::tr("Times are estimated for this card: %1.").arg(nameWithBasis(card));
    const QList<Target> named = targetsInFlags(nvccFlags(resolved));
    if (named.isEmpty())
        return text;
    return CardMenu::tr("%1 The emulator has the limits and features of sm_%2, which the Profile names.")
        .arg(text, std::ranges::max(named, {}, &Target::architecture).architecture.toString());
}

} // namespace warpdesk
