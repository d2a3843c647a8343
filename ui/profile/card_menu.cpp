#include "ui/profile/card_menu.h"

#include <QActionGroup>

namespace warpdesk {

CardMenu::CardMenu(Workspace& workspace, QWidget* parent)
    : QMenu(parent)
{
    setObjectName("cardMenu");
    setAttribute(Qt::WA_DeleteOnClose);
    const Profile draft = workspace.draftProfile(Subject::OwnCode);
    auto* group = new QActionGroup(this);
    const auto addChoice = [&](const QString& text, const QList<Target>& targets) {
        Profile chosen = draft;
        chosen.targets = targets;
        QAction* action = group->addAction(
            addAction(text, &workspace, [&workspace, chosen] { workspace.applyEdit(chosen, Subject::OwnCode); }));
        action->setCheckable(true);
        action->setChecked(targets == draft.targets);
    };
    addChoice(tr("Automatic: the card that is named for the GPU, or else an H100"), {});
    addSeparator();
    for (const Chip& chip : knownChips())
        if (chip.capability >= oldestCurrentCapability && !chip.examples.isEmpty())
            addChoice(tr("sm_%1: %2").arg(chip.capability.number()).arg(chip.examples), {{{chip.capability}}});
}

QString emulatedCardName(const Profile& resolved)
{
    const QList<Target> named = targetsInFlags(nvccFlags(resolved));
    const Architecture card = named.isEmpty() ? Architecture{emulatedCapability}
                                              : std::ranges::max(named, {}, &Target::architecture).architecture;
    return CardMenu::tr("sm_%1 (%2)").arg(card.toString(), generationName(card.capability));
}

} // namespace warpdesk
