#include "ui/tune/tuning_view.h"

#include "core/tune/tuning_exports.h"
#include "core/tune/tuning_words.h"
#include "ui/plots/plot_file.h"
#include "ui/plots/plot_widget.h"
#include "ui/tune/trial_list.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>

namespace warpdesk {

TuningView::TuningView()
    : m_icon(new IconView)
    , m_headline(named(paragraph({}, Text::Strong), "tuneHeadline"))
    , m_checks(named(paragraph({}, Text::Muted), "tuneChecks"))
    , m_apply(named(new QPushButton(tr("Use the best")), "applyBest", tr("Use the best")))
    , m_save(named(menuButton("save", tr("Save")), "saveTuning", tr("Save the plot or its numbers")))
    , m_plot(named(new PlotWidget, "heatMap", tr("Heat map")))
    , m_across(named(narrowComboBox(6), "heatAcross", tr("The setting along the bottom")))
    , m_upwards(named(narrowComboBox(6), "heatUpwards", tr("The setting up the side")))
    , m_axisChoice(
          panel(row({label(tr("Across"), Text::Muted), Grow{m_across}, label(tr("Up"), Text::Muted), Grow{m_upwards}})))
    , m_map(panel(column({Grow{m_plot}, m_axisChoice}, 4)))
    , m_list(named(new TrialList, "trials", tr("The settings that were tried")))
    , m_findings(named(new FindingsView(6 * fontMetrics().height()), "tuneFindings", tr("Causes and notes")))
{
    m_apply->setToolTip(tr("Write the best setting into the project"));
    m_map->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* details = panel(column({Grow{m_list, 1000}, m_findings, Stretch{}}));
    details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* header = row({column({m_icon, Stretch{}}), Grow{column({m_headline, m_checks, Stretch{}}, 2)},
        column({row({m_apply, m_save}), Stretch{}})});
    setLayout(column({header, Grow{row({Grow{m_map, 2}, Grow{details, 3}}), 1000}}));
    addSaveActions();

    connect(m_apply, &QPushButton::clicked, this, &TuningView::applyRequested);
    connect(m_findings, &FindingsView::fixRequested, this, &TuningView::fixRequested);
    connect(m_list, &TrialList::selectedTrialChanged, this, &TuningView::showFindings);
    connect(m_plot, &PlotWidget::settingClicked, m_list, &TrialList::selectSetting);
    for (const QComboBox* box : {m_across, m_upwards})
        connect(box, &QComboBox::activated, this, [this, box] { chooseAxes(box); });
}

void TuningView::addSaveActions()
{
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &TuningView::announced);
    const auto add = [=, this](const QString& title, const QString& suffix, auto prepare) {
        m_save->menu()->addAction(
            title, this, [=, this] { saver->saveAs(m_tuning.conditions.project + "-tuning" + suffix, prepare()); });
    };
    add(tr("Plot as PNG…"), ".png", [this] { return renderPlot(m_plot->chart(), PlotFormat::Png); });
    add(tr("Plot as PDF…"), ".pdf", [this] { return renderPlot(m_plot->chart(), PlotFormat::Pdf); });
    add(tr("Numbers as CSV…"), ".csv", [this] { return std::bind_front(tuningAsCsv, m_tuning); });
    m_copyCommands = m_save->menu()->addAction(tr("Copy the commands of one setting"), this,
        [this] { QApplication::clipboard()->setText(m_tuning.commands.join('\n')); });
}

void TuningView::showTuning(const Tuning& tuning)
{
    const bool hasNewSpace = tuning.space != m_tuning.space;
    m_tuning = tuning;
    if (hasNewSpace)
        listAxes();
    const bool isRunning = tuning.outcome == Outcome::Running;
    m_list->showTuning(tuning);
    m_list->setVisible(isRunning || !tuning.trials.isEmpty());
    m_map->setVisible(!m_list->isHidden());
    m_apply->setVisible(bestTrial(tuning) != nullptr);
    m_save->setEnabled(!isRunning && !tuning.trials.isEmpty());
    m_copyCommands->setVisible(!tuning.commands.isEmpty());
    drawMap();
    showHeadline();
    showFindings();
}

void TuningView::setApplicable(bool isApplicable, const QString& note)
{
    m_apply->setEnabled(isApplicable);
    m_apply->setAccessibleDescription(note);
    m_note = note;
    showHeadline();
}

void TuningView::listAxes()
{
    m_axes = defaultHeatAxes(m_tuning.space);
    const QList<Parameter>& parameters = m_tuning.space.parameters;
    for (QComboBox* box : {m_across, m_upwards}) {
        box->clear();
        for (qsizetype index = 0; index < parameters.size(); ++index)
            if (parameters[index].values.size() > 1)
                box->addItem(parameters[index].name, index);
    }
    m_upwards->setCurrentIndex(1);
    m_axisChoice->setVisible(m_across->count() > 2);
}

void TuningView::chooseAxes(const QComboBox* changed)
{
    if (m_across->currentIndex() == m_upwards->currentIndex()) { // then the two change places
        QComboBox* other = changed == m_across ? m_upwards : m_across;
        other->setCurrentIndex(other->findData(changed == m_across ? m_axes.x : m_axes.y.value()));
    }
    m_axes = {m_across->currentData().toLongLong(), m_upwards->currentData().toLongLong()};
    drawMap();
}

void TuningView::drawMap()
{
    m_plot->setChart(makeHeatMap(m_tuning, m_axes));
}

void TuningView::showHeadline()
{
    m_headline->setText((m_note + ' ' + describeTuning(m_tuning)).trimmed());
    m_checks->setText(describeTuningChecks(m_tuning));
    m_checks->setVisible(!m_checks->text().isEmpty());
    if (m_tuning.outcome == Outcome::Running)
        m_icon->setIcon(themedIcon("pending"));
    else if (m_tuning.outcome == Outcome::Cancelled)
        m_icon->setIcon(themedIcon("skipped"));
    else if (m_tuning.outcome == Outcome::Failed)
        m_icon->setIcon(severityIcon(Severity::Blocker));
    else
        m_icon->setIcon(themedIcon("check", &Theme::good));
}

void TuningView::showFindings()
{
    const TuningTrial* selected = m_list->selectedTrial();
    QList<Finding> findings = m_tuning.findings;
    findings.removeIf([](const Finding& finding) { return finding.id.has(FindingTag::Cancelled); }); // said above
    m_findings->setFindings(selected != nullptr && selected->cause ? QList{*selected->cause} : findings);
}

} // namespace warpdesk
