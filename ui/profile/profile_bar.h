#pragma once

#include "core/workspace/workspace.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace warpdesk {

class IconView;

// Above every page: where the work runs, how it is built, and whether those two agree.
class ProfileBar : public QFrame {
    Q_OBJECT

public:
    ProfileBar(Workspace& workspace, Subject subject);

    // The bar shows what the choices come to for the lessons, or for the user's own code.
    void setSubject(Subject subject);

private:
    void connectControls();
    void chooseDevice();
    void chooseToolkit(int index);

    void refresh();
    void showDevices();
    void showOtherMachines();
    void showToolkits();
    void showCompilers(const Profile& profile);
    void showArchitectures(const Profile& profile);
    void enableControls();
    void showVerdict();

    Workspace& m_workspace;
    Subject m_subject;
    Profile m_shown;
    Placement m_placement;
    QComboBox* m_device;
    QComboBox* m_toolkit;
    QComboBox* m_compiler;
    QPushButton* m_architectures;
    QLabel* m_architecturesCaption = nullptr;
    QComboBox* m_buildType;
    QPushButton* m_options;
    IconView* m_verdictIcon;
    QLabel* m_verdict;
    QLabel* m_command;
    QToolButton* m_copy;
};

} // namespace warpdesk
