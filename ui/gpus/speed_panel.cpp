#include "ui/gpus/speed_panel.h"

#include "core/base/text_table.h"
#include "core/run/measured_card.h"
#include "core/run/run_file.h"
#include "core/run/speed_test.h"
#include "ui/gpus/speed_results.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace warpdesk {

SpeedPanel::SpeedPanel(Workspace& workspace, Test test)
    : m_workspace(workspace)
    , m_test(test)
    , m_start(primaryButton(test == Test::Load ? tr("Start the load") : tr("Run the speed test")))
    , m_gpu(named(comboBox(), "testedGpu", tr("GPU to test")))
    , m_duration(named(comboBox(), "loadDuration", tr("How long")))
    , m_recorded(new QPushButton(tr("Show a recorded H100 run")))
    , m_saveCard(new QPushButton(tr("Save as a card…")))
    , m_copy(copyButton(tr("Copy the results"),
          [this] {
              return (QStringList{m_subtitle->text(), m_warning->text()}.join(' ').trimmed() + '\n'
                  + alignColumns(m_results->table(*m_run)));
          }))
    , m_command(paragraph({}, Text::Code))
    , m_findings(new FindingsView(8 * fontMetrics().height()))
    , m_subtitle(label({}, Text::Muted))
    , m_warning(label({}, Text::Strong))
    , m_placeholder(paragraph({}, Text::Muted))
    , m_results(test == Test::Load ? makeLoadPlots() : makeSpeedBars())
    , m_stack(new PageStack)
    , m_sentence(paragraph({}, test == Test::Load ? Text::Plain : Text::Muted))
{
    setObjectName(test == Test::Load ? "loadPanel" : "speedPanel");
    m_start->setObjectName(test == Test::Load ? "startLoad" : "startSpeedTest");
    m_recorded->setObjectName(test == Test::Load ? "recordedLoad" : "recordedSpeeds");
    m_recorded->setProperty("roomy", true);
    m_warning->setProperty("warning", true);
    for (const int seconds : {10, 30, 60, 300, 900})
        m_duration->addItem(seconds < 60 ? tr("%1 seconds").arg(seconds) : tr("%1 min").arg(seconds / 60), seconds);
    m_duration->setCurrentIndex(1);
    m_gpu->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_command->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(m_results);
    for (const Fix fix : {Fix::ShowRecorded, Fix::LookAgain})
        m_findings->omitFix(fix);

    QBoxLayout* contents
        = column({row({m_subtitle, m_warning, Stretch{}, m_saveCard, m_copy}, 12), Grow{m_stack}, m_sentence});
    QBoxLayout* actions = row({m_start, m_duration, m_gpu, m_recorded, Grow{m_command}});
    QFrame* results = card(contents, 14);
    setLayout(column({actions, m_findings, Grow{results}}, 12));
    m_duration->setVisible(test == Test::Load);

    connect(m_start, &QPushButton::clicked, this, &SpeedPanel::start);
    connect(m_recorded, &QPushButton::clicked, this,
        [this] { showRun(recordedRun(m_test == Test::Load ? sustainedLoadId : speedTestId)); });
    connect(m_findings, &FindingsView::fixRequested, &workspace, &Workspace::apply);
    for (const QComboBox* box : {m_gpu, m_duration})
        connect(box, &QComboBox::currentIndexChanged, this, &SpeedPanel::updateControls);
    connect(&workspace, &Workspace::machineChanged, this, &SpeedPanel::listGpus);
    connect(&workspace, &Workspace::lessonsFound, this, &SpeedPanel::updateControls);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &SpeedPanel::updateControls);
    offerCardFile();
    listGpus();
}

void SpeedPanel::offerCardFile()
{
    m_saveCard->setObjectName("saveCard");
    m_saveCard->setToolTip(tr("Saves this GPU's speeds in a small file. With that file, a computer with no GPU can "
                              "estimate how long a kernel would take on this one."));
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &SpeedPanel::announced);
    connect(m_saveCard, &QPushButton::clicked, this, [this, saver] {
        saver->saveAs(cardIdOf(*m_run->gpu()) + ".json", [run = *m_run] { return cardAsFile(measuredCard(run)); });
    });
}

void SpeedPanel::listGpus()
{
    m_gpu->clear();
    for (const Gpu& gpu : m_workspace.machine().gpus)
        m_gpu->addItem(tr("GPU %1: %2").arg(gpu.index).arg(gpu.name), gpu.index);
    m_gpu->setVisible(m_gpu->count() > 1);
    updateControls();
}

std::optional<WorkRequest> SpeedPanel::request() const
{
    const std::chrono::seconds duration(m_duration->currentData().toInt());
    return cardTestRequest(m_workspace.place(), m_gpu->currentData().toInt(),
        m_test == Test::Load ? std::optional(duration) : std::nullopt);
}

QString SpeedPanel::command() const
{
    Command command{"warpdesk", {"devices", "--speed"}};
    if (m_workspace.remote())
        command.arguments << commandLineOptions(*m_workspace.remote());
    if (m_test == Test::Load)
        command.arguments << "--sustain" << m_duration->currentData().toString();
    if (m_gpu->count() > 1)
        command.arguments << "--device" << m_gpu->currentData().toString();
    return command.toShell();
}

void SpeedPanel::updateControls()
{
    const bool canRun = request().has_value();
    m_start->setEnabled(canRun && m_workspace.canStartWork());
    for (QWidget* control : std::initializer_list<QWidget*>{m_gpu, m_duration, m_recorded})
        control->setEnabled(m_job == nullptr);
    m_findings->setFixesEnabled(!m_workspace.jobs().isBusy());
    m_copy->setVisible(m_run.has_value());
    m_saveCard->setVisible(
        m_test == Test::Speeds && m_run && m_run->outcome == Outcome::Completed && m_run->gpu() != nullptr);
    m_command->setText(command());
    if (!canRun)
        m_placeholder->setText(
            tr("This needs a GPU that works; the Doctor says what is missing. A recorded run shows what it measures."));
    else if (m_test == Test::Load)
        m_placeholder->setText(tr("Keeps every core busy, and plots the clocks, the power and the temperature. A card "
                                  "that gets too hot slows down."));
    else
        m_placeholder->setText(
            tr("Measures copies, arithmetic and launches in a few seconds, each beside its peak on paper."));
}

void SpeedPanel::start()
{
    m_job = m_workspace.start(request().value(), *this);
    connect(m_job, &Job::changed, this, [this] { showRun(m_job->result().run.value()); });
    connect(m_job, &Job::finished, this, [this] { showRun(std::exchange(m_job, nullptr)->result().run.value()); });
    showRun(m_job->result().run.value());
}

void SpeedPanel::showRun(const Run& run)
{
    m_run = run;
    Chart heading;
    fillProvenance(heading, run);
    m_subtitle->setText(run.gpu() != nullptr ? run.gpu()->name : QString());
    m_warning->setText(heading.warning);
    m_findings->setFindings(run.outcome == Outcome::Cancelled ? QList<Finding>() : run.findings);
    m_results->showRun(run);
    m_stack->setCurrentWidget(m_results);
    m_sentence->setText(m_results->sentence(run));
    updateControls();
}

} // namespace warpdesk
