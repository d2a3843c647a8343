#pragma once

#include "ui/profile/profile_dialog.h"

namespace warpdesk {

// The parts of a Profile that the bar has no room for.
class OptionsDialog : public ProfileDialog {
    Q_OBJECT

public:
    OptionsDialog(Workspace& workspace, Subject subject, QWidget* parent);

private:
    [[nodiscard]] QLayout* makeLibraryTicks(bool canLink);
};

} // namespace warpdesk
