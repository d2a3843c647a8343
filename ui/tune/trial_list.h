#pragma once

#include "core/tune/tuning.h"

#include <QTableView>

namespace warpdesk {

class TrialModel;

// The sortable table of a search. Space sorts by the current column, as a click on its header does.
class TrialList : public QTableView {
    Q_OBJECT

public:
    TrialList();

    // Keeps the selected setting and the scroll position while rows arrive.
    void showTuning(const Tuning& tuning);
    void selectSetting(qint64 setting);
    // Null if there is none.
    [[nodiscard]] const TuningTrial* selectedTrial() const;

signals:
    void selectedTrialChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void keepingPlace(const std::function<void()>& change);
    void sortOn(int column);
    void fitColumns();

    TrialModel* m_model;
};

} // namespace warpdesk
