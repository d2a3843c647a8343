#pragma once

#include "core/run/access_counts.h"

#include <QObject>
#include <Qsci/qscistyle.h>

class QsciScintilla;

namespace warpdesk {

// A margin beside the line numbers with what each line's memory accesses cost, and a tool tip that explains it.
class CostMargin : public QObject {
public:
    // `margin` is the number of one of its margins that is free. The text must be C++.
    CostMargin(QsciScintilla* code, int margin);

    // Shows these costs beside the text that is in the editor now. With none, the margin closes.
    void setCosts(const QList<LineCost>& costs);
    // Draws the margin again after a change of theme or font.
    void redraw();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QsciScintilla* m_code;
    int m_margin;
    QList<LineCost> m_costs;
    QsciStyle m_ideal;
    QsciStyle m_wasteful;
};

} // namespace warpdesk
