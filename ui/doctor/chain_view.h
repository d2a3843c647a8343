#pragma once

#include "core/doctor/checkup.h"

#include <QWidget>

class QButtonGroup;
class QLabel;

namespace warpdesk {

class IconView;

[[nodiscard]] QIcon healthIcon(Health health);

// The six links side by side, one of them chosen.
class ChainView : public QWidget {
    Q_OBJECT

public:
    ChainView();

    void setCheckup(const Checkup& checkup);
    [[nodiscard]] Link chosen() const;
    void choose(Link link);

signals:
    // The user has chosen a link.
    void linkChosen();

private:
    QButtonGroup* m_buttons;
    QList<IconView*> m_icons;
    QList<QLabel*> m_summaries;
};

} // namespace warpdesk
