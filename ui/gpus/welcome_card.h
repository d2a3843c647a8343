#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace warpdesk {

class IconView;
class Workspace;

// Where the machine stands, in one sentence, and the button that leads to a checked plot.
class WelcomeCard : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeCard(const Workspace& workspace, QWidget* parent = nullptr);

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
