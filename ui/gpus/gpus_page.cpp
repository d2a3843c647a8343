#include "ui/gpus/gpus_page.h"

#include "core/doctor/device_report.h"
#include "ui/gpus/field_table.h"
#include "ui/gpus/gpu_card.h"
#include "ui/gpus/speed_panel.h"
#include "ui/gpus/welcome_card.h"
#include "ui/widgets/file_saver.h"
#include "ui/widgets/findings_view.h"
#include "ui/widgets/fitted_scroll_area.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QTabBar>

namespace warpdesk {

GpusPage::GpusPage(Workspace& workspace)
    : m_workspace(workspace)
    , m_tabs(named(flatTabs(), "gpuViews", tr("Views")))
    , m_welcome(new WelcomeCard(workspace))
    , m_findings(named(new FindingsView(220), "machineFindings", tr("What is wrong")))
    , m_cardList(column({}))
    , m_cardArea(new FittedScrollArea(m_cardList, 18 * fontMetrics().height()))
    , m_fields(new FieldTable)
    , m_emptyTitle(label({}, Text::Heading))
    , m_emptyText(label({}, Text::Muted))
    , m_askDoctor(named(new QPushButton(tr("Ask the Doctor")), "openDoctor"))
    , m_goHome(named(new QPushButton(tr("Use this computer")), "useThisComputer"))
    , m_empty(makeEmptyState())
{
    QWidget* details = panel(column({m_welcome, m_findings, m_cardArea, Grow{m_fields}, Grow{m_empty}}, 12));
    setLayout(column({makeActions(), makeTabs(details)}, 12));
    layout()->setContentsMargins(pageMargin, 12, pageMargin, 12);

    connect(m_welcome, &WelcomeCard::firstRunRequested, this, &GpusPage::firstRunRequested);
    m_findings->omitFix(Fix::LookAgain);
    connect(m_findings, &FindingsView::fixRequested, this, [this](const Finding& finding) {
        if (adviceFor(finding).fix == Fix::ShowRecorded)
            emit recordedRunRequested();
        else
            m_workspace.apply(finding);
    });
    connect(&workspace, &Workspace::machineChanged, this, &GpusPage::showMachine);
    connect(&workspace, &Workspace::lessonsFound, this, &GpusPage::showFindings);
    connect(&workspace, &Workspace::choiceChanged, this, &GpusPage::showFindings);
    showMachine();
}

QLayout* GpusPage::makeActions()
{
    auto* lookAgain = new QPushButton(themedIcon("refresh"), tr("Look again"));
    auto* copy = named(menuButton("copy", tr("Copy")), "copyReport", tr("Copy the report"));
    auto* save = named(menuButton("save", tr("Save")), "saveReport", tr("Save the report"));
    m_actions = {lookAgain, copy, save};
    connect(lookAgain, &QPushButton::clicked, &m_workspace, &Workspace::scan);
    auto* saver = new FileSaver(this);
    connect(saver, &FileSaver::saved, this, &GpusPage::announced);
    const auto addFormat = [=, this](const QString& title, const QString& fileName) {
        const auto report = [=, this] { return deviceReport(m_workspace.machine(), reportFormatFor(fileName)); };
        copy->menu()->addAction(title, this, [=, this] {
            QApplication::clipboard()->setText(QString::fromUtf8(report()));
            emit announced(tr("Copied. “warpdesk devices” prints the same."));
        });
        save->menu()->addAction(
            title, this, [=] { saver->saveAs(fileName, [contents = report()] { return contents; }); });
    };
    addFormat(tr("As text"), "gpus.txt");
    addFormat(tr("As HTML"), "gpus.html");
    addFormat(tr("As JSON"), "gpus.json");
    return row({label(tr("GPUs"), Text::Heading), m_tabs, Stretch{}, lookAgain, copy, save});
}

QWidget* GpusPage::makeTabs(QWidget* details)
{
    auto* stack = new PageStack;
    stack->addWidget(details);
    for (const SpeedPanel::Test test : {SpeedPanel::Test::Speeds, SpeedPanel::Test::Load}) {
        auto* panel = new SpeedPanel(m_workspace, test);
        connect(panel, &SpeedPanel::announced, this, &GpusPage::announced);
        stack->addWidget(panel);
    }
    for (const QString& title : {tr("Details"), tr("Speed test"), tr("Sustained load")})
        m_tabs->addTab(title);
    connect(m_tabs, &QTabBar::currentChanged, this, [this, stack](int index) {
        stack->setCurrentIndex(index);
        for (QPushButton* action : std::as_const(m_actions))
            action->setVisible(index == 0);
        updateMonitor();
    });
    return stack;
}

QWidget* GpusPage::makeEmptyState()
{
    connect(m_askDoctor, &QPushButton::clicked, this, &GpusPage::doctorRequested);
    connect(m_goHome, &QPushButton::clicked, this, [this] { m_workspace.useRemote(std::nullopt); });
    QBoxLayout* contents = column({Stretch{}}, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{
             new IconView(themedIcon("gpu"), 48), m_emptyTitle, m_emptyText, m_askDoctor, m_goHome})
        contents->addWidget(part, 0, Qt::AlignHCenter);
    contents->addStretch(1);
    return card(contents);
}

void GpusPage::showMachine()
{
    const bool isScanning = m_workspace.isScanning();
    const Machine machine = isScanning ? Machine{} : m_workspace.machine();
    stopMonitor();
    clearLayout(m_cardList);
    m_cards.clear();
    for (const Gpu& gpu : machine.gpus) {
        m_cards << new GpuCard(gpu, machine);
        m_cardList->addWidget(m_cards.last());
    }
    m_fields->setMachine(machine);
    m_emptyTitle->setText(isScanning ? tr("Looking for GPUs…") : tr("No GPU to show"));
    m_emptyText->setText(isScanning
            ? tr("A driver can take a few seconds to wake up.")
            : tr("Each lesson can show a run recorded on an H100, and “Run on” can reach a GPU elsewhere."));
    if (const std::optional<Remote>& remote = m_workspace.remote();
        remote && (isScanning || m_workspace.isUnreached())) {
        m_emptyTitle->setText((isScanning ? tr("Looking at %1…") : tr("Not connected to %1")).arg(remote->title()));
        m_emptyText->setText(isScanning ? tr("The status bar below shows the progress.")
                                        : tr("Press “Look again”, or choose another machine under “Run on”."));
    }
    m_welcome->setVisible(!m_workspace.isUnreached());
    m_askDoctor->setVisible(!isScanning && !m_workspace.isUnreached());
    m_goHome->setVisible(m_workspace.isUnreached());
    m_empty->setVisible(m_cards.isEmpty());
    m_cardArea->setVisible(!m_cards.isEmpty());
    m_fields->setVisible(!m_cards.isEmpty());
    for (QPushButton* action : std::as_const(m_actions))
        action->setEnabled(!isScanning);
    showFindings();
    updateMonitor();
}

void GpusPage::showFindings()
{
    m_findings->setFindings(m_workspace.findings());
}

void GpusPage::updateMonitor()
{
    if (!isVisible() || m_tabs->currentIndex() != 0 || m_cards.isEmpty()) {
        stopMonitor();
    } else if (m_workspace.remote()) { // watching it would hold a connection, or a node
        for (GpuCard* gpuCard : std::as_const(m_cards))
            gpuCard->showNoReadings();
    } else if (m_monitor.isNull()) {
        m_monitor = new GpuMonitor(m_workspace.machine().gpus, this);
        connect(m_monitor, &GpuMonitor::stopped, m_monitor, &QObject::deleteLater);
        for (GpuCard* gpuCard : std::as_const(m_cards)) {
            connect(m_monitor, &GpuMonitor::readingArrived, gpuCard, &GpuCard::showReading);
            connect(m_monitor, &GpuMonitor::stopped, gpuCard, &GpuCard::showNoReadings);
        }
    }
}

void GpusPage::stopMonitor()
{
    if (m_monitor.isNull())
        return;
    for (GpuCard* gpuCard : std::as_const(m_cards))
        m_monitor->disconnect(gpuCard);
    m_monitor->stop(); // deleting it here would wait for its child
    m_monitor.clear();
}

void GpusPage::showEvent(QShowEvent* /*event*/)
{
    updateMonitor();
}

void GpusPage::hideEvent(QHideEvent* /*event*/)
{
    updateMonitor();
}

} // namespace warpdesk
