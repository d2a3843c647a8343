#pragma once

#include "core/workspace/workspace.h"

#include <QMenu>

namespace warpdesk {

// Chooses the card that the emulator behaves as, and whose times it estimates. It deletes itself when it closes.
class CardMenu : public QMenu {
    Q_OBJECT

public:
    CardMenu(Workspace& workspace, QWidget* parent);
};

// Says what the choice of card means for work with this resolved Profile of the emulator's.
[[nodiscard]] QString describeCardInUse(const Card& card, const Profile& resolved);

} // namespace warpdesk
