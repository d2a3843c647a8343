#include "ui/gpus/welcome_card.h"

#include "core/base/tr.h"
#include "ui/profile/profile_verdicts.h"
#include "ui/widgets/parts.h"

namespace warpdesk {
namespace {

ProfileVerdict standingOfEmulator(const Workspace& workspace)
{
    const Machine& machine = workspace.machine();
    if (machine.gpus.isEmpty() && machine.host.cards.isEmpty() && !workspace.place().hasEmulatorCompiler())
        return {Severity::Note,
            Tr::tr("No NVIDIA GPU is at hand, but the lessons run here on the CPU emulator, and your own kernels in "
                   "WSL.")};
    if (machine.gpus.isEmpty() && machine.host.cards.isEmpty())
        return {Severity::Note,
            Tr::tr("No NVIDIA GPU is at hand, but you can still write, run and check CUDA here, on the CPU emulator.")};
    if (workspace.placement().whyEmulated || machine.gpus.isEmpty())
        return {Severity::Warning,
            Tr::tr("There is an NVIDIA GPU that CUDA cannot use yet, so for now kernels run on the CPU emulator.")};
    return {Severity::Note, Tr::tr("Kernels run on the CPU emulator, until you choose your GPU under “Run on”.")};
}

ProfileVerdict standingOf(const Workspace& workspace)
{
    if (workspace.isScanning() || workspace.builtIn().path.isEmpty())
        return {Severity::Note, Tr::tr("Looking for GPUs and toolkits…")};
    if (workspace.builtIn().lessons.isEmpty())
        return {Severity::Blocker, Tr::tr("A part of Warpdesk does not start, so the lessons cannot run.")};
    const Gpu* gpu = workspace.machine().findGpu(workspace.placement().device);
    const QList<Gpu> used = gpu != nullptr ? QList{*gpu} : QList<Gpu>();
    if (judgeProfile(workspace, workspace.profile(), used).constFirst().severity == Severity::Blocker)
        return {Severity::Blocker, Tr::tr("Kernels cannot run with the current settings. The bar above says why.")};
    if (workspace.profile().isEmulated())
        return standingOfEmulator(workspace);
    if (gpu == nullptr)
        return {Severity::Note, Tr::tr("No kernels run, until you choose a GPU or the CPU emulator under “Run on”.")};
    if (workspace.machine().toolkits.isEmpty())
        return {{},
            Tr::tr("Your %1 can run the lessons now, and your own kernels once the Doctor has set up a toolkit.")
                .arg(gpu->name)};
    return {{}, Tr::tr("Your %1 is ready to run CUDA.").arg(gpu->name)};
}

} // namespace

WelcomeCard::WelcomeCard(const Workspace& workspace)
    : m_workspace(workspace)
    , m_icon(new IconView({}, 24))
    , m_sentence(named(paragraph({}, Text::Strong), "standing"))
    , m_start(named(primaryButton(tr("Run your first kernel")), "firstRun"))
{
    m_start->setToolTip(tr("Adds two vectors, checks the result against the CPU, and plots the times"));
    setLayout(column({card(row({m_icon, Grow{m_sentence}, m_start}, 10), 10)}));
    connect(m_start, &QPushButton::clicked, this, &WelcomeCard::firstRunRequested);
    for (const auto changed : {&Workspace::machineChanged, &Workspace::lessonsFound, &Workspace::choiceChanged})
        connect(&workspace, changed, this, &WelcomeCard::refresh);
    connect(&workspace.jobs(), &JobRunner::busyChanged, this, &WelcomeCard::refresh);
    refresh();
}

void WelcomeCard::refresh()
{
    const ProfileVerdict standing = standingOf(m_workspace);
    m_icon->setIcon(standing.icon());
    m_sentence->setText(standing.text);
    m_start->setEnabled(m_workspace.canStartWork() && !m_workspace.builtIn().lessons.isEmpty()
        && standing.severity != Severity::Blocker
        && (m_workspace.profile().isEmulated() || m_workspace.placement().device));
}

} // namespace warpdesk
