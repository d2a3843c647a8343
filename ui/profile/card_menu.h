#pragma once

#include "core/workspace/workspace.h"

#include <QMenu>

namespace warpdesk {

// Chooses the card that the emulator behaves as for the user's own code. It deletes itself when it closes.
class CardMenu : public QMenu {
    Q_OBJECT

public:
    CardMenu(Workspace& workspace, QWidget* parent);
};

// Names the card of an emulator's resolved Profile, such as "sm_75 (Turing)".
[[nodiscard]] QString emulatedCardName(const Profile& resolved);

} // namespace warpdesk
