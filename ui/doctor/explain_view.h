#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/delay.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace warpdesk {

class FindingsView;

// A log that is pasted, dropped or opened, beside its explanation.
class ExplainView : public QWidget {
    Q_OBJECT

public:
    explicit ExplainView(Workspace& workspace);

    void openLog(const QString& path);
    void setLog(const QString& log);

signals:
    void fixRequested(const warpdesk::Finding& finding);

private:
    struct Explanation {
        QList<Finding> findings;
        QString remark;
    };

    void explain();
    void showExplanation(const Explanation& explanation);

    Workspace& m_workspace;
    QPlainTextEdit* m_editor;
    QLabel* m_remark;
    FindingsView* m_findings;
    QString m_longLog; // in full, while the editor shows only its ends
    Delay m_pause{std::chrono::milliseconds(150)};
    int m_latestRequest = 0;
    Background m_background;
};

} // namespace warpdesk
