#include "core/remote/agent/worker.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/doctor/checkup_job.h"
#include "core/machine/anonymiser.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"
#include "core/project/project_job.h"
#include "core/remote/agent/mirror.h"
#include "core/remote/payload.h"
#include "core/remote/run_relay.h"
#include "core/run/bench_program.h"

#include <QSysInfo>

namespace warpdesk {
namespace {

Site lookAround(NamedTools tools)
{
    const LocalSystem system;
    if (!tools.toolkit.isEmpty())
        tools.toolkit = inspectToolkit(system, tools.toolkit).nvcc;
    if (!tools.hostCompiler.isEmpty())
        tools.hostCompiler = inspectHostCompiler(system, tools.hostCompiler).path;
    Site site{discoverMachine(system, {{tools.toolkit}, tools.hostCompiler}), tools, {}, !borrowedLoader().isEmpty()};
    site.machine.account = accountOf(system);
    if (qEnvironmentVariableIsSet("SLURM_JOB_ID")) // so the advice to ask Slurm for a node has been taken
        site.machine.host.hasScheduler = false;
    for (const QString& name : allNames<BuildSystem>())
        if (const auto buildSystem = parseName<BuildSystem>(name); !backendOf(buildSystem).findTool({}).isEmpty())
            site.buildSystems << buildSystem;
    site.builtIn = describeBenchProgram(builtInLessonsProgram()).program;
    site.emuDebugLessons
        = describeBenchProgram(builtInProgramFor(builtInLessonsProgram(), BuildType::EmuDebug)).lessons;
    return site;
}

// A script that starts a program from another machine with the libraries that came with it.
QString makeStarter(const QString& program, const QString& libraries)
{
    const QString loader = borrowedLoader();
    const QString others = "${LD_LIBRARY_PATH:+:\"$LD_LIBRARY_PATH\"} ";
    const QString start = loader.isEmpty()
        ? "LD_LIBRARY_PATH=" + joinForShell({libraries}) + others + "exec "
        : "exec " + joinForShell({loader, "--library-path", installedPath("system") + ':' + libraries}) + others;
    const QString path = program + ".sh";
    writeFile(path, ("#!/bin/sh\n" + start + joinForShell({program}) + " \"$@\"\n").toUtf8());
    QFile::setPermissions(path, QFile::permissions(program));
    return path;
}

void tellProgress(const Progress& progress)
{
    tell(Message::Progressed, json::write(progress));
}

// For a slot, which may not throw.
void attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const InputError& error) {
        giveUp(FindingId::RemoteRefused, error.message());
    }
}

void finishWith(const QJsonValue& result)
{
    tell(Message::Finished, result);
    QCoreApplication::quit();
}

class Worker final : public Servant {
public:
    explicit Worker(const NamedTools& tools)
    {
        tellProgress({Progress::Stage::Looking});
        m_background.run([tools] { return lookAround(tools); },
            [this](const Site& site) {
                m_machine = site.machine;
                tell(Message::Ready, json::write(site));
            },
            [](const QString& reason) { giveUp(FindingId::RemoteRefused, reason); });
    }

    void read(const Envelope& envelope) override
    {
        if (envelope.message == Message::File)
            m_mirror.receive(json::read<FilePart>(envelope.body));
        else if (envelope.message == Message::RunLesson)
            runLesson(json::read<RunRequest>(envelope.body));
        else if (envelope.message == Message::RunProject)
            runProject(json::read<ProjectRequest>(envelope.body));
        else if (envelope.message == Message::CheckUp)
            checkUp(json::read<Profile>(envelope.body));
        else if (envelope.message == Message::Taken && m_offer)
            endOffer(json::read<QStringList>(envelope.body));
    }

    void stop() override
    {
        m_isStopping = true;
        m_offer ? endOffer({}) : m_cancel();
    }

private:
    template <typename Job>
    void start(std::unique_ptr<Job> job)
    {
        m_cancel = [running = job.get()] { running->cancel(); };
        job->start();
        m_job = std::move(job);
    }

    // Behind Slurm, this may not be the node that the request was made for.
    void requireDevice(std::optional<int> device) const
    {
        if (device && m_machine.findGpu(device) == nullptr)
            throw InputError(
                Tr::tr("%1 has no GPU %2 for this job.").arg(QSysInfo::machineHostName(), QString::number(*device)));
    }

    void tellChanges(const Run* run)
    {
        for (const Envelope& change : run != nullptr ? m_sender.changesOf(*run) : QList<Envelope>())
            tell(change.message, change.body);
    }

    void runLesson(RunRequest request)
    {
        requireDevice(request.device);
        request.machine = m_machine;
        request.builtInProgram = builtInProgramFor(builtInLessonsProgram(), request.profile.type);
        auto owned = std::make_unique<RunJob>(request);
        const RunJob* job = owned.get();
        connect(job, &RunJob::progressed, tellProgress);
        connect(job, &RunJob::lineRead, [](const QString& line) { tell(Message::Line, line); });
        connect(job, &RunJob::runChanged, [this, job] { tellChanges(&job->run()); });
        connect(job, &RunJob::finished, [this, job] {
            tellChanges(&job->run());
            finishWith(job->output());
        });
        start(std::move(owned));
        tellChanges(&job->run());
    }

    void runProject(ProjectRequest request)
    {
        requireDevice(request.device);
        request.machine = m_machine;
        request.project = m_mirror.settle(request.project.path);
        request.inputBytes = request.inputBytes.value_or(QByteArray()); // our own input is the link
        if (request.prebuilt)
            request.prebuilt->program = makeStarter(
                m_mirror.placeOf(request.prebuilt->program), m_mirror.placeOf(request.prebuilt->libraryFolder));
        auto owned = std::make_unique<ProjectJob>(request);
        const ProjectJob* job = owned.get();
        connect(job, &ProjectJob::progressed, [this](const Progress& progress) {
            tellProgress(progress);
            if (progress.stage == Progress::Stage::Running || progress.stage == Progress::Stage::Checking)
                attempt([this] { m_mirror.watch(); });
        });
        connect(job, &ProjectJob::commandStarted, [](const QString& line) { tell(Message::CommandStarted, line); });
        connect(job, &ProjectJob::lineRead,
            [this](const QString& line) { tell(Message::Line, m_mirror.asOriginal(line)); });
        connect(job, &ProjectJob::bytesRead, [](const QByteArray& bytes, QProcess::ProcessChannel channel) {
            tell(Message::Bytes,
                QJsonObject{{"bytes", json::write(bytes)}, {"isError", channel == QProcess::StandardError}});
        });
        connect(job, &ProjectJob::runChanged, [this, job] { tellChanges(job->run()); });
        connect(job, &ProjectJob::finished, [this, job] {
            tellChanges(job->run());
            m_result = json::write(m_mirror.asOriginal(job->result()));
            attempt([this] { offerWritten(); });
        });
        start(std::move(owned));
    }

    void offerWritten()
    {
        m_offer = m_mirror.offerWritten([](const FilePart& part) { tell(Message::File, json::write(part)); });
        tell(Message::Offered, json::write(*m_offer));
        if (m_isStopping
            || m_offer->files.isEmpty()) // after Cancel no answer can come, so the next job offers them again
            endOffer({});
    }

    void endOffer(const QStringList& taken)
    {
        m_cancel = [] {};
        try {
            m_mirror.noteTaken(*std::exchange(m_offer, std::nullopt), taken);
        } catch (const InputError&) { // the disk is full, which costs only a second offer
        }
        finishWith(m_result);
    }

    void checkUp(const Profile& asked)
    {
        auto job = std::make_unique<CheckupJob>(m_system, m_machine, asked);
        connect(job.get(), &CheckupJob::progressed,
            [](const Checkup& soFar) { tell(Message::Checked, json::write(soFar)); });
        connect(job.get(), &CheckupJob::finished, [](const Checkup& checkup) {
            tell(Message::Checked, json::write(checkup));
            finishWith({});
        });
        start(std::move(job));
    }

    LocalSystem m_system;
    Machine m_machine;
    Mirror m_mirror;
    std::optional<Offer> m_offer; // that waits for its answer
    QJsonValue m_result;
    bool m_isStopping = false;
    RunSender m_sender;
    std::function<void()> m_cancel = QCoreApplication::quit;
    std::unique_ptr<QObject> m_job;
    Background m_background;
};

} // namespace

std::unique_ptr<Servant> makeWorker(const NamedTools& tools)
{
    return std::make_unique<Worker>(tools);
}

} // namespace warpdesk
