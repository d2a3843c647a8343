#pragma once

#include "core/workspace/workspace.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;

namespace warpdesk {

class StatusStrip : public QFrame {
    Q_OBJECT

public:
    // Shows the progress of the workspace's jobs and of its scan of another machine, and lets the user cancel them.
    explicit StatusStrip(Workspace& workspace);

    void announce(const QString& text);

private:
    void showProgress(const Progress& progress);
    void endProgress(const QString& text);

    QProgressBar* m_progress;
    QLabel* m_text;
    QPushButton* m_cancel;
};

} // namespace warpdesk
