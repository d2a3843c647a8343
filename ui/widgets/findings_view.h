#pragma once

#include "core/findings/catalogue.h"

#include <QWidget>

class QBoxLayout;

namespace warpdesk {

// Findings in words, each with its one-click fix. Hidden while there are none.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    // A card that scrolls past that height.
    explicit FindingsView(int tallest);
    // Bare and with more room, for a card that scrolls already.
    FindingsView();

    // A headline that ends in `saidBeside` is left out, if there is more to say.
    void setFindings(const QList<Finding>& findings, const QString& saidBeside = {});
    // Leaves out the button of a fix that the page offers already, or that makes no sense there.
    void omitFix(Fix fix) { m_omittedFixes << fix; }

    // Gives each of these a button that emits showRequested(). Call it before setFindings().
    void offerToShow(const QList<Finding>& findings) { m_showable = findings; }

    void setFixesEnabled(bool enabled);

signals:
    void fixRequested(const warpdesk::Finding& finding);
    void showRequested(const warpdesk::Finding& finding);

private:
    [[nodiscard]] static QString labelOf(Fix fix);
    [[nodiscard]] QLayout* rowFor(const Finding& finding);

    QList<Finding> m_findings;
    QList<Finding> m_showable;
    QString m_saidBeside;
    QList<Fix> m_omittedFixes{Fix::None};
    bool m_isRoomy = false;
    QBoxLayout* m_rows;
};

} // namespace warpdesk
