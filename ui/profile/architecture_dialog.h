#pragma once

#include "ui/profile/profile_dialog.h"

class QCheckBox;
class QLineEdit;
class QTableWidget;

namespace warpdesk {

// The architectures that the draft's nvcc accepts, to tick or to type.
class ArchitectureDialog : public ProfileDialog {
    Q_OBJECT

public:
    ArchitectureDialog(Workspace& workspace, Subject subject, QWidget* parent);

private:
    void fillTable();
    [[nodiscard]] QList<Target> tickedTargets() const;
    void showTicks();
    void showText();

    QList<Architecture> m_offered;
    QCheckBox* m_followGpu;
    QLineEdit* m_typed;
    QTableWidget* m_table;
};

} // namespace warpdesk
