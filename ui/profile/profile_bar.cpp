#include "ui/profile/profile_bar.h"

#include "core/workspace/recents.h"
#include "ui/profile/architecture_dialog.h"
#include "ui/profile/card_menu.h"
#include "ui/profile/options_dialog.h"
#include "ui/profile/profile_verdicts.h"
#include "ui/remote/remote_dialog.h"
#include "ui/widgets/error_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/path_input.h"

#include <QComboBox>
#include <QFileInfo>
#include <QListView>
#include <QStandardItemModel>

namespace warpdesk {
namespace {

void addChoice(QComboBox* box, const QString& text, const QVariant& value, const QString& toolTip)
{
    box->addItem(text, value);
    box->setItemData(box->count() - 1, plainToolTip(toolTip), Qt::ToolTipRole);
}

void choose(QComboBox* box, const QVariant& value)
{
    box->setCurrentIndex(box->findData(value));
    box->setToolTip(box->currentData(Qt::ToolTipRole).toString());
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 2 * pageMargin);
}

constexpr int cpuOnly = -1;
constexpr int emulator = -2;
constexpr int thisComputer = -3;
constexpr int newRemote = -4;
constexpr int currentRemote = -5; // until it has answered
constexpr int firstRemote = -10; // and downwards

} // namespace

ProfileBar::ProfileBar(Workspace& workspace, Subject subject)
    : m_workspace(workspace)
    , m_subject(subject)
    , m_device(named(narrowComboBox(6), "device"))
    , m_toolkit(named(narrowComboBox(6), "toolkit"))
    , m_compiler(named(narrowComboBox(6), "hostCompiler"))
    , m_architectures(named(new QPushButton, "architectures"))
    , m_buildType(named(narrowComboBox(6), "buildType"))
    , m_options(named(new QPushButton(themedIcon("options"), tr("Options…")), "options", tr("Build options")))
    , m_verdictIcon(new IconView({}, 16))
    , m_verdict(named(new ElidedLabel(Text::Plain), "profileVerdict"))
    , m_command(named(new ElidedLabel(Text::Code), "profileCommand"))
    , m_copy(copyButton(tr("Copy the compiler's command"), [this] { return exampleCommand(m_workspace, m_shown); }))
{
    setObjectName("profileBar");
    m_command->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_architectures->setProperty("dropDown", true);
    m_architectures->setLayout(row({Stretch{}, new IconView(themedIcon("chevron-down"), 12)}));
    m_architectures->layout()->setContentsMargins(0, 0, 6, 0);
    m_architectures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QStringList purposes{tr("Optimised, for timing."),
        tr("Optimised, with line numbers for profilers and compute-sanitizer."),
        tr("Not optimised (-G), for cuda-gdb. Much slower."),
        tr("On the CPU emulator, at full speed. It looks for no races or memory errors."),
        tr("On the CPU emulator, with checks for races and bad memory accesses. Large work is checked in part."),
        tr("On the CPU emulator, with every access checked, and for gdb. Much slower.")};
    m_toolkit->setPlaceholderText(tr("Not needed"));
    for (int type = 0; type < purposes.size(); ++type)
        addChoice(m_buildType, buildTypeLabel(static_cast<BuildType>(type)), type, purposes[type]);

    QBoxLayout* controls = row({}, 12);
    controls->addLayout(captioned(tr("Run on"), m_device), 7);
    controls->addLayout(captioned(tr("Toolkit"), m_toolkit), 5);
    controls->addLayout(captioned(tr("Host compiler"), m_compiler), 5);
    QLayout* architectures = captioned(tr("Architectures"), m_architectures);
    m_architecturesCaption = qobject_cast<QLabel*>(architectures->itemAt(0)->widget());
    controls->addLayout(architectures, 6);
    controls->addLayout(captioned(tr("Build"), m_buildType), 5);
    controls->addWidget(m_options, 0, Qt::AlignBottom);
    // The verdict gets the room that it needs, and the command what is left.
    QBoxLayout* summary = row({m_verdictIcon, Grow{m_verdict, 100}, Grow{m_command}, m_copy}, 6);
    setLayout(column({controls, summary}, 4));
    layout()->setContentsMargins(pageMargin, gap, pageMargin, 4);

    connectControls();
    connect(&workspace, &Workspace::machineChanged, this, &ProfileBar::refresh);
    connect(&workspace, &Workspace::lessonsFound, this, &ProfileBar::refresh);
    connect(&workspace, &Workspace::choiceChanged, this, &ProfileBar::refresh);
    connect(&workspace, &Workspace::refused, this, [this](const QString& reason) { showError(this, reason); });
    refresh();
}

void ProfileBar::setSubject(Subject subject)
{
    if (std::exchange(m_subject, subject) != subject)
        refresh();
}

void ProfileBar::connectControls()
{
    connect(m_device, &QComboBox::activated, this, &ProfileBar::chooseDevice);
    connect(m_toolkit, &QComboBox::activated, this, &ProfileBar::chooseToolkit);
    connect(m_compiler, &QComboBox::activated, this, [this] {
        Profile profile = m_workspace.draftProfile(m_subject);
        profile.hostCompiler = m_compiler->currentData().toString();
        m_workspace.applyEdit(profile, m_subject);
    });
    connect(m_buildType, &QComboBox::activated, this,
        [this](int index) { m_workspace.setBuildType(static_cast<BuildType>(index), m_subject); });
    connect(m_architectures, &QPushButton::clicked, this, [this] {
        if (m_shown.isEmulated())
            (new CardMenu(m_workspace, this))
                ->popup(m_architectures->mapToGlobal(m_architectures->rect().bottomLeft()));
        else
            (new ArchitectureDialog(m_workspace, m_subject, this))->open();
    });
    connect(
        m_options, &QPushButton::clicked, this, [this] { (new OptionsDialog(m_workspace, m_subject, this))->open(); });
}

void ProfileBar::chooseDevice()
{
    const int device = m_device->currentData().toInt();
    if (device == emulator) {
        m_workspace.chooseEmulator();
    } else if (device == thisComputer) {
        m_workspace.useRemote(std::nullopt);
    } else if (device == newRemote) {
        showDevices();
        auto* dialog = new RemoteDialog(m_workspace, this);
        connect(dialog, &QDialog::finished, this, &ProfileBar::showDevices);
        dialog->open();
    } else if (device <= firstRemote) {
        if (const QList<Remote> known = offeredRemotes(); firstRemote - device < known.size())
            m_workspace.useRemote(known[firstRemote - device]);
    } else if (device != currentRemote) {
        m_workspace.setDevice(device == cpuOnly ? std::nullopt : std::optional(device));
    }
}

void ProfileBar::chooseToolkit(int index)
{
    if (index < m_toolkit->count() - 1 || m_workspace.remote()) {
        Profile profile = m_workspace.gpuProfile();
        profile.nvcc = m_toolkit->currentData().toString();
        m_workspace.setProfile(profile, m_subject);
        return;
    }
    showToolkits();
    if (const QString folder = askForToolkitFolder(this); !folder.isEmpty())
        m_workspace.addToolkit(folder);
}

void ProfileBar::refresh()
{
    m_shown = m_workspace.profile(m_subject);
    m_placement = m_workspace.placement(m_subject);
    const Profile profile = resolveProfile(m_shown, m_workspace.machine());
    showDevices();
    showToolkits();
    showCompilers(profile);
    choose(m_buildType, static_cast<int>(profile.type));
    showArchitectures(profile);
    showVerdict();
    enableControls();
}

void ProfileBar::showArchitectures(const Profile& profile)
{
    const bool showsCard = profile.isEmulated() && m_workspace.place().hasEmulatorCompiler();
    m_architecturesCaption->setText(showsCard ? tr("Card") : tr("Architectures"));
    m_architectures->setAccessibleName(m_architecturesCaption->text());
    if (showsCard) {
        const Card card = m_workspace.card(m_subject);
        m_architectures->setText(QString(card.name).replace('&', "&&"));
        m_architectures->setToolTip(plainToolTip(describeCardInUse(card, profile)));
        return;
    }
    if (profile.isEmulated()) {
        m_architectures->setText(tr("Not needed"));
        m_architectures->setToolTip(plainToolTip(tr("The CPU emulator compiles kernels for this CPU, not for a GPU.")));
        return;
    }
    if (profile.isBuiltIn() && m_workspace.choices().hasProjectProfiles()) {
        m_architectures->setText(tr("The project's"));
        m_architectures->setToolTip({});
        return;
    }
    const QList<Target> targets = deviceCodeOf(m_workspace, profile).targets;
    const QString listed = targets.size() > 3
        ? tr("%1 to %2").arg(describeTargets({targets.first()}), describeTargets({targets.last()}))
        : describeTargets(targets);
    m_architectures->setText(targets.isEmpty() ? tr("None") : listed);
    m_architectures->setToolTip(plainToolTip(describeTargets(targets)));
}

void ProfileBar::enableControls()
{
    const bool isReady = !m_workspace.isScanning() && !m_workspace.isUnreached();
    const bool usesEmulator = m_shown.isEmulated();
    const bool hasToolkit = !m_workspace.machine().toolkits.isEmpty();
    m_device->setEnabled(isReady || m_workspace.remote());
    m_toolkit->setEnabled(isReady && !usesEmulator);
    m_compiler->setEnabled(isReady && (usesEmulator ? m_workspace.place().hasEmulatorCompiler() : hasToolkit));
    m_architectures->setEnabled(m_compiler->isEnabled());
    m_buildType->setEnabled(isReady);
    m_options->setEnabled(m_compiler->isEnabled());
    const auto enable = [this](BuildType type, bool isEnabled) {
        qobject_cast<QStandardItemModel*>(m_buildType->model())->item(static_cast<int>(type))->setEnabled(isEnabled);
    };
    enable(BuildType::Profile, hasToolkit);
    enable(BuildType::Debug, hasToolkit);
    enable(BuildType::EmuChecked, m_subject == Subject::OwnCode); // the lessons come built in the other two
    qobject_cast<QListView*>(m_buildType->view())
        ->setRowHidden(static_cast<int>(BuildType::EmuChecked), m_subject != Subject::OwnCode);
}

void ProfileBar::showDevices()
{
    m_device->clear();
    const std::optional<Remote>& remote = m_workspace.remote();
    if (remote && (m_workspace.isScanning() || m_workspace.isUnreached())) {
        addChoice(m_device, remote->title(), currentRemote, remote->title());
        showOtherMachines();
        choose(m_device, currentRemote);
        return;
    }
    const auto there
        = [&](const QString& text) { return remote ? tr("%1: %2").arg(remote->shortTitle(), text) : text; };
    const QList<Gpu>& gpus = m_workspace.machine().gpus;
    for (const Gpu& gpu : gpus)
        addChoice(m_device, there(gpus.size() > 1 ? tr("%1: %2").arg(gpu.index).arg(gpu.name) : gpu.name), gpu.index,
            gpu.pciAddress);
    addChoice(m_device, there(tr("CPU emulator")), emulator,
        tr("Runs the kernels' real source code on the CPU. It checks them, and estimates a card's times."));
    addChoice(m_device, there(tr("CPU only")), cpuOnly,
        tr("Runs no kernels: only the CPU series, on %1.").arg(m_workspace.machine().cpu.name));
    showOtherMachines();
    choose(m_device, m_shown.isEmulated() ? emulator : m_placement.device.value_or(cpuOnly));
}

void ProfileBar::showOtherMachines()
{
    if (m_workspace.remote())
        addChoice(m_device, tr("This computer"), thisComputer, m_workspace.localMachine().cpu.name);
    const QList<Remote> known = offeredRemotes();
    for (int index = 0; index < known.size(); ++index)
        if (known[index] != m_workspace.remote())
            addChoice(
                m_device, known[index].title(), firstRemote - index, joinForShell(commandLineOptions(known[index])));
    addChoice(m_device, tr("Another machine…"), newRemote, tr("A GPU elsewhere, through SSH and perhaps Slurm."));
}

void ProfileBar::showToolkits()
{
    m_toolkit->clear();
    if (m_workspace.choices().hasProjectProfiles())
        addChoice(m_toolkit, tr("The project's"), QString(""),
            tr("The project keeps its own toolkit, or gets the best one. The lessons run as they were built."));
    else if (buildsLessonsOnFirstUse(m_workspace.machine()))
        addChoice(m_toolkit, tr("Automatic"), QString(""),
            tr("Builds each lesson on first use, with the best toolkit and compiler here."));
    else
        addChoice(m_toolkit, tr("Built-in"), QString(""),
            tr("Compiles nothing: runs the lessons that were built with Warpdesk, and needs only a driver."));
    for (const Toolkit& toolkit : m_workspace.machine().toolkits) {
        const QString name = titleOf(toolkit);
        addChoice(m_toolkit, m_toolkit->findText(name) < 0 ? name : tr("%1 (%2)").arg(name, toolkit.nvcc), toolkit.nvcc,
            toolkit.nvcc);
    }
    if (!m_workspace.remote())
        m_toolkit->addItem(tr("Another folder…"));
    choose(m_toolkit, m_workspace.gpuProfile().nvcc);
    if (m_shown.isEmulated()) {
        m_toolkit->setCurrentIndex(-1);
        m_toolkit->setToolTip(plainToolTip(tr("The CPU emulator needs no CUDA toolkit.")));
    }
}

void ProfileBar::showCompilers(const Profile& profile)
{
    m_compiler->clear();
    addChoice(m_compiler, tr("Default"), QString(""),
        profile.isEmulated() ? tr("The lessons come built for the emulator. Choose a compiler to rebuild them.")
                             : tr("The compiler for the CPU code: the gcc on PATH, or if the toolkit refuses that, the "
                                  "best that it accepts."));
    for (const HostCompiler& compiler : m_workspace.machine().hostCompilers)
        addChoice(m_compiler, titleOf(compiler), compiler.path, compiler.path);
    if (m_compiler->findData(profile.hostCompiler) < 0)
        addChoice(m_compiler, tr("%1 (not found)").arg(QFileInfo(profile.hostCompiler).fileName()),
            profile.hostCompiler, profile.hostCompiler);
    choose(m_compiler, profile.hostCompiler);
}

void ProfileBar::showVerdict()
{
    QList<ProfileVerdict> verdicts{{Severity::Note, tr("Looking for GPUs and toolkits…")}};
    if (const Gpu* gpu = m_workspace.machine().findGpu(m_placement.device); !m_workspace.isScanning())
        verdicts
            = judgeProfile(m_workspace, m_shown, gpu != nullptr ? QList{*gpu} : QList<Gpu>(), m_placement.whyEmulated);
    if (m_workspace.isUnreached()) {
        const Finding why = m_workspace.findings().constFirst();
        verdicts = {{why.severity, tr("Not connected. %1").arg(adviceFor(why).seen)}};
    }
    QStringList texts;
    for (const ProfileVerdict& verdict : std::as_const(verdicts))
        texts << verdict.text;
    m_verdictIcon->setIcon(verdicts.first().icon());
    m_verdict->setText(texts.join("  ·  "));

    const QString command = exampleCommand(m_workspace, m_shown);
    m_command->setText(m_workspace.profile().isBuiltIn() ? QString() : command);
    m_copy->setEnabled(!command.isEmpty());
    m_verdict->setMaximumWidth(m_verdict->fontMetrics().horizontalAdvance(m_verdict->text()) + pageMargin);
}

} // namespace warpdesk
