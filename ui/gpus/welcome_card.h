#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace warpdesk {

class IconView;
class Workspace;

// Says in one sentence whether the machine is ready, beside the button that runs a first kernel.
class WelcomeCard : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeCard(const Workspace& workspace);

signals:
    void firstRunRequested();

private:
    void refresh();

    const Workspace& m_workspace;
    IconView* m_icon;
    QLabel* m_sentence;
    QPushButton* m_start;
};

} // namespace warpdesk
