#include "core/doctor/examine.h"

#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/cupti_search.h"
#include "core/machine/releases.h"
#include "core/machine/search.h"

namespace warpdesk {
namespace {

using Findings = QList<Finding>;

bool hasCard(const Machine& machine)
{
    return !machine.gpus.isEmpty() || (!machine.host.cards.isEmpty() && !machine.host.isContainer);
}

Findings softened(Findings findings)
{
    findings.removeIf([](const Finding& finding) { return finding.severity != Severity::Blocker; });
    for (Finding& finding : findings)
        finding.severity = Severity::Warning;
    return findings;
}

Findings toolkitAgainstDriver(const Toolkit& toolkit, const Machine& machine)
{
    const QVersionNumber& cuda = machine.driver.newestCuda;
    if (machine.gpus.isEmpty() || toolkit.release() == cuda)
        return {};
    if (toolkit.version.majorVersion() > cuda.majorVersion())
        return {makeFinding(FindingId::DriverTooOld, {machine.driver.version, cuda.toString(), titleOf(toolkit)})};
    const FindingId id = toolkit.release() > cuda ? FindingId::ToolkitNewerThanDriver : FindingId::VersionsDiffer;
    return {makeFinding(id, {cuda.toString(), toolkit.release().toString()})};
}

Findings toolkitAgainstGpus(const Toolkit& toolkit, const Machine& machine)
{
    Findings findings;
    if (toolkit.architectures.isEmpty())
        return findings;
    const ComputeCapability oldest = toolkit.architectures.first().capability;
    const bool servesAnother
        = std::ranges::any_of(machine.gpus, [&](const Gpu& gpu) { return gpu.capability >= oldest; });
    for (const Gpu& gpu : machine.gpus) {
        const QStringList names{titleOf(toolkit), gpu.name, QString::number(gpu.capability.number())};
        if (gpu.capability < oldest)
            findings << atMost(servesAnother ? Severity::Warning : Severity::Blocker,
                makeFinding(FindingId::CardTooOldForToolkit, names + QStringList{QString::number(oldest.number())}));
        else if (fitOf(toolkit, gpu, machine.driver) == Fit::CompiledByDriver)
            findings << makeFinding(FindingId::CardNewerThanToolkit, names);
    }
    findings.erase(std::unique(findings.begin(), findings.end()), findings.end());
    return findings;
}

Findings toolkitItself(const Toolkit& toolkit, const Machine& machine)
{
    Findings findings = toolkitAgainstGpus(toolkit, machine);
    if (!toolkit.missingParts.isEmpty())
        findings.prepend(makeFinding(FindingId::ToolkitIncomplete, {toolkit.missingParts.join(", ")}, toolkit.nvcc));
    if (toolkit.version < oldestSupportedRelease)
        findings << makeFinding(FindingId::ToolkitTooOld, {titleOf(toolkit)});
    return findings;
}

Findings visualStudioSetUp(Pair pair)
{
    if (pair.compiler == nullptr || pair.compiler->family != HostCompiler::Family::Msvc)
        return {};
    Findings findings;
    if (!pair.compiler->cudaIntegration.contains(pair.toolkit->release()))
        findings << atMost(Severity::Warning,
            makeFinding(FindingId::VsIntegrationMissing, {titleOf(*pair.compiler), titleOf(*pair.toolkit)}));
    if (pair.toolkit->defaultCompiler.isEmpty())
        findings << atMost(Severity::Note, makeFinding(FindingId::MsvcNotOnPath));
    return findings;
}

Findings faultyTools(const Machine& machine, FaultyTool::Kind kind)
{
    Findings findings;
    for (const FaultyTool& tool : machine.faultyTools) {
        if (tool.kind != kind)
            continue;
        if (tool.fault == FaultyTool::Fault::Hung)
            findings << makeFinding(FindingId::ProbeHung, {tool.path, QString::number(toolTimeout.count())});
        else if (tool.fault == FaultyTool::Fault::DoesNotRun)
            findings << makeFinding(FindingId::ToolDoesNotRun, {tool.path}, tool.output);
        else if (machine.toolkits.isEmpty())
            findings << makeFinding(FindingId::RuntimeWithoutNvcc, {tool.path});
    }
    return findings;
}

Findings cmakeFindings(const Machine& machine)
{
    if (!machine.cmake)
        return {makeFinding(FindingId::CmakeMissing)};
    if (machine.cmake->version < QVersionNumber(3, 24))
        return {makeFinding(FindingId::CmakeOld, {machine.cmake->version.toString()})};
    return {};
}

class Examination {
public:
    Examination(const System& system, const Machine& machine, Pair pair, const QList<Pair>& working)
        : m_system(system)
        , m_machine(machine)
        , m_chosen{machine, pair, working}
        , m_terminal{machine, {}, working, pair == working.value(0)}
    {
        if (const Toolkit* onPath = machine.toolkitOnPath())
            m_terminal.blamed = {onPath, machine.findCompiler(onPath->defaultCompiler)};
    }

    void examineHardware(Checkup& checkup) const
    {
        Findings gpu;
        Findings driver;
        if (const std::optional<Finding> fault = diagnoseDriver(m_machine))
            (fault->id == FindingId::GpuHidden ? gpu : driver) << *fault;
        const bool hasCard = !m_machine.host.cards.isEmpty() || m_machine.host.isJetson; // whose GPU is not on PCI
        const bool mayHaveCard
            = m_machine.driver.state == DriverState::Hung || hasCard || m_machine.host.driverFiles.wslHasLibrary;
        if (m_machine.gpus.isEmpty() && gpu.isEmpty() && !mayHaveCard)
            gpu << makeFinding(FindingId::NoGpu);
        if (const auto listed = m_system.variable("CUDA_VISIBLE_DEVICES"); listed && !m_machine.gpus.isEmpty())
            gpu << makeFinding(FindingId::GpusFiltered, {*listed});
        const bool isUnknown = m_machine.gpus.isEmpty() && !hasCard;
        checkup[Link::Gpu].settle(withRemedies(gpu, m_chosen), isUnknown ? Health::Warning : Health::Good);
        checkup[Link::Driver].settle(withRemedies(driver, m_chosen) + ofBothToolkits(toolkitAgainstDriver));
    }

    [[nodiscard]] Findings toolkitFindings() const
    {
        Findings findings = faultyTools(m_machine, FaultyTool::Kind::Toolkit);
        if (m_machine.toolkits.isEmpty())
            findings << atMost(
                hasCard(m_machine) ? Severity::Blocker : Severity::Warning, makeFinding(FindingId::NvccNotFound));
        else if (findProgram(m_system, foldersIn(m_system, "PATH"), "nvcc").isEmpty())
            findings << makeFinding(FindingId::NvccNotOnPath);
        const Toolkit* chosen = m_chosen.blamed.toolkit;
        if (!m_machine.gpus.isEmpty() && chosen != nullptr && !m_machine.host.isWindows()
            && chosen->version >= oldestSupportedRelease && !hasBlocker(toolkitAgainstDriver(*chosen, m_machine))
            && findCupti(m_system, m_machine).isEmpty())
            findings << atMost(Severity::Note, makeFinding(FindingId::CuptiMissing));
        return ofBothToolkits(toolkitItself)
            + withRemedies(findings + examineToolkitVariables(m_system, m_machine), m_chosen);
    }

    [[nodiscard]] Findings compilerFindings() const
    {
        const Pair pair = m_chosen.blamed;
        Findings findings;
        if (pair.toolkit != nullptr)
            findings << examineCompiler(pair, m_machine) << visualStudioSetUp(pair);
        else if (m_machine.host.traits().usesMsvc
            && std::ranges::count(m_machine.hostCompilers, HostCompiler::Family::Msvc, &HostCompiler::family) == 0)
            findings << atMost(Severity::Warning, makeFinding(FindingId::HostCompilerMissing));
        else if (m_machine.hostCompilers.isEmpty())
            findings << makeFinding(FindingId::EmuNoCompiler);
        findings << faultyTools(m_machine, FaultyTool::Kind::BuildTool) << cmakeFindings(m_machine);
        findings = withRemedies(findings, m_chosen);

        const Pair terminal = m_terminal.blamed;
        const bool needsOnlyItsPrompt = terminal.compiler == nullptr && m_machine.host.traits().usesMsvc;
        if (terminal.toolkit == nullptr || terminal == pair || needsOnlyItsPrompt || hasBlocker(findings))
            return findings;
        return withRemedies(softened(examineCompiler(terminal, m_machine)), m_terminal) + findings;
    }

private:
    // A fault of the toolkit on PATH is worth a warning even where Warpdesk uses another.
    [[nodiscard]] Findings ofBothToolkits(Findings (*test)(const Toolkit&, const Machine&)) const
    {
        const Toolkit* chosen = m_chosen.blamed.toolkit;
        const Toolkit* onPath = m_terminal.blamed.toolkit;
        Findings findings = chosen != nullptr ? withRemedies(test(*chosen, m_machine), m_chosen) : Findings();
        if (onPath != nullptr && onPath != chosen && !hasBlocker(findings))
            findings << withRemedies(softened(test(*onPath, m_machine)), m_terminal);
        return findings;
    }

    const System& m_system;
    const Machine& m_machine;
    RemedyContext m_chosen;
    RemedyContext m_terminal;
};

} // namespace

QList<Finding> examineCompiler(Pair pair, const Machine& machine)
{
    const auto outOfRange = [&](const FindingId& id, int CompilerLimit::*end) {
        const QString limit = titleOf(pair.compiler->family, limitFor(pair).value_or(CompilerLimit{}).*end);
        return Findings{makeFinding(id, {titleOf(*pair.compiler), titleOf(*pair.toolkit), limit})};
    };
    switch (acceptanceOf(pair, machine.host)) {
    case Acceptance::TooNew:
        return outOfRange(FindingId::HostCompilerTooNew, &CompilerLimit::newest);
    case Acceptance::TooOld:
        return outOfRange(FindingId::HostCompilerTooOld, &CompilerLimit::oldest);
    case Acceptance::NotForWindows:
        return {makeFinding(FindingId::MingwHostCompiler, {}, pair.compiler->path)};
    case Acceptance::Not64Bit:
        return {makeFinding(FindingId::Msvc32bitTools, {}, pair.compiler->path)};
    case Acceptance::NoCompiler:
        return {makeFinding(FindingId::HostCompilerMissing)};
    case Acceptance::Accepted:
    case Acceptance::Unknown:
        break;
    }
    return mayClashWithGlibc(pair, machine.host) ? Findings{makeFinding(FindingId::GlibcMathConflict)} : Findings();
}

Checkup examine(const System& system, const Machine& machine, Pair pair, const QList<Pair>& working)
{
    const Examination examination(system, machine, pair, working);
    Checkup checkup{machine, withPair({}, pair), {}};
    if (machine.driver.state != DriverState::Unasked)
        examination.examineHardware(checkup);
    checkup[Link::Toolkit].settle(examination.toolkitFindings());
    checkup[Link::HostCompiler].settle(examination.compilerFindings());
    return checkup;
}

Checkup examine(const System& system, const Machine& machine, const Profile& asked)
{
    Checkup checkup = examine(system, machine, rankPairs(machine, asked).value(0), circumstancesOf(machine).working);
    if (LinkState& link = checkup[Link::Toolkit]; !asked.nvcc.isEmpty() && checkup.profile.nvcc.isEmpty())
        link.settle(link.findings + QList{makeFinding(FindingId::ToolkitGone, {asked.nvcc})});
    return checkup;
}

} // namespace warpdesk
