#pragma once

#include "core/tune/tuning_chart.h"

#include <QWidget>

class QAction;
class QComboBox;
class QLabel;
class QPushButton;

namespace warpdesk {

class FindingsView;
class IconView;
class PlotWidget;
class TrialList;

// One Tuning, as far as it has got: its result in words, its heat map and its table.
class TuningView : public QWidget {
    Q_OBJECT

public:
    TuningView();

    void showTuning(const Tuning& tuning);
    [[nodiscard]] const Tuning& tuning() const { return m_tuning; }
    // `note` comes before the result, and says what has become of the code since.
    void setApplicable(bool isApplicable, const QString& note);

signals:
    void applyRequested();
    void fixRequested(const warpdesk::Finding& finding);
    void announced(const QString& text);

private:
    void addSaveActions();
    void listAxes();
    void chooseAxes(const QComboBox* changed);
    void drawMap();
    void showHeadline();
    void showFindings();

    Tuning m_tuning;
    HeatAxes m_axes;
    QString m_note;
    IconView* m_icon;
    QLabel* m_headline;
    QLabel* m_checks;
    QPushButton* m_apply;
    QPushButton* m_save;
    QAction* m_copyCommands = nullptr;
    PlotWidget* m_plot;
    QComboBox* m_across;
    QComboBox* m_upwards;
    QWidget* m_axisChoice;
    QWidget* m_map;
    TrialList* m_list;
    FindingsView* m_findings;
};

} // namespace warpdesk
