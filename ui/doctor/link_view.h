#pragma once

#include "core/doctor/checkup_words.h"
#include "core/workspace/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace warpdesk {

class FindingsView;

// One link of the chain in full: its Findings, what was found, and the commands that were run.
class LinkView : public QWidget {
    Q_OBJECT

public:
    explicit LinkView(Workspace& workspace);

    void showLink(const Checkup& checkup, Link link);

signals:
    void fixRequested(const warpdesk::Finding& finding);

private:
    [[nodiscard]] QLayout* detailsOf(const Checkup& checkup, Link link);
    [[nodiscard]] QLayout* actionsFor(const Checkup& checkup, const QString& path);
    [[nodiscard]] QLayout* toolkitActions(const QList<Finding>& findings);
    void confirmRemoval(const Toolkit& toolkit);

    Workspace& m_workspace;
    QLabel* m_purpose;
    FindingsView* m_findings;
    QBoxLayout* m_rest;
};

} // namespace warpdesk
