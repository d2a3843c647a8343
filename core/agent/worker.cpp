#include "core/agent/worker.h"

#include "core/agent/mirror.h"
#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/base/tr.h"
#include "core/machine/anonymiser.h"
#include "core/machine/discovery.h"
#include "core/machine/tool_discovery.h"
#include "core/project/build_backend.h"
#include "core/remote/json_patch.h"
#include "core/remote/payload.h"
#include "core/workspace/launch.h"

#include <QSysInfo>

namespace warpdesk {
namespace {

Place describeThisPlace(NamedTools tools)
{
    const LocalSystem system;
    if (!tools.toolkit.isEmpty())
        tools.toolkit = inspectToolkit(system, tools.toolkit).nvcc;
    if (!tools.hostCompiler.isEmpty())
        tools.hostCompiler = inspectHostCompiler(system, tools.hostCompiler).path;
    Place place{discoverMachine(system, {{tools.toolkit}, tools.hostCompiler}),
        withEmulatedPrograms(describeBenchProgram(builtInLessonsProgram())), tools};
    place.hasOldLibraries = !borrowedLoader().isEmpty();
    place.machine.account = accountOf(system);
    if (qEnvironmentVariableIsSet("SLURM_JOB_ID")) // so the advice to ask Slurm for a node has been taken
        place.machine.host.hasScheduler = false;
    for (const BuildSystem buildSystem : allValues<BuildSystem>())
        if (!backendOf(buildSystem).findTool({}).isEmpty())
            place.buildSystems << buildSystem;
    return place;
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

// Gives up if `step` throws InputError, which a slot may not do.
void attempt(const std::function<void()>& step)
{
    try {
        step();
    } catch (const InputError& error) {
        giveUp(FindingId::RemoteRefused, error.message());
    }
}

class Worker final : public AgentRole {
public:
    explicit Worker(const NamedTools& tools)
    {
        m_nextPatch.setSingleShot(true);
        connect(&m_nextPatch, &QTimer::timeout, this, &Worker::sendPatch);
        sendMessage(Message::Progressed, json::write(Progress{Progress::Stage::Looking}));
        m_background.run([tools] { return describeThisPlace(tools); },
            [this](const Place& place) {
                m_machine = place.machine;
                sendMessage(Message::Ready, json::write(place));
            },
            [](const QString& reason) { giveUp(FindingId::RemoteRefused, reason); });
    }

    void read(const Envelope& envelope) override
    {
        if (envelope.message == Message::File)
            m_mirror.receive(json::read<FilePart>(envelope.body));
        else if (envelope.message == Message::Start)
            forEachPortableJob([&]<typename LocalJob>() {
                if (envelope.body["kind"] == LocalJob::kind)
                    start<LocalJob>(json::read<typename LocalJob::Request>(envelope.body["request"]));
            });
        else if (envelope.message == Message::Taken && m_offer)
            endOffer(json::read<QStringList>(envelope.body));
    }

    void stop() override
    {
        m_isStopping = true;
        if (m_offer)
            endOffer({});
        else if (m_job)
            m_job->cancel();
        else
            QCoreApplication::quit();
    }

private:
    template <typename LocalJob>
    void start(typename LocalJob::Request request)
    {
        request.machine = m_machine;
        if constexpr (requires { request.device; })
            requireDevice(request.device);
        if constexpr (requires { request.project; })
            if (m_hasProject = !request.project.path.isEmpty(); m_hasProject)
                request.project = m_mirror.settle(request.project.path);
        if constexpr (requires { request.channels; }) // the agent's own input is the link
            request.channels.inputBytes = request.channels.inputBytes.value_or(QByteArray());
        if constexpr (requires { request.prebuilt; })
            if (auto& prebuilt = request.prebuilt)
                prebuilt->program
                    = makeStarter(m_mirror.placeOf(prebuilt->program), m_mirror.placeOf(prebuilt->libraryFolder));
        auto job = std::make_unique<LocalJob>(request);
        m_readResult = [this, local = job.get()] {
            auto result = local->result();
            const auto asOriginal = [this](const QString& text) { return withUsersPaths(text); };
            if constexpr (requires { result.mapPaths(asOriginal); })
                result.mapPaths(asOriginal);
            return json::write(result);
        };
        m_job = std::move(job);
        relayJob();
    }

    // Behind Slurm, this may not be the node that the request was made for.
    void requireDevice(std::optional<int> device) const
    {
        if (device && m_machine.findGpu(device) == nullptr)
            throw InputError(
                Tr::tr("%1 has no GPU %2 for this job.").arg(QSysInfo::machineHostName(), QString::number(*device)));
    }

    [[nodiscard]] QString withUsersPaths(const QString& text) const
    {
        return m_hasProject ? m_mirror.asOriginal(text) : text;
    }

    void relayJob()
    {
        Job* job = m_job.get();
        connect(job, &Job::progressed, [this](const Progress& progress) {
            sendMessage(Message::Progressed, json::write(progress));
            if (m_hasProject
                && (progress.stage == Progress::Stage::Running || progress.stage == Progress::Stage::Checking))
                attempt([this] { m_mirror.watch(); });
        });
        connect(job, &Job::commandStarted, [](const QString& line) { sendMessage(Message::CommandStarted, line); });
        connect(job, &Job::lineRead, [this](const QString& line) { sendMessage(Message::Line, withUsersPaths(line)); });
        connect(job, &Job::bytesRead, [](const QByteArray& bytes, QProcess::ProcessChannel channel) {
            sendMessage(Message::Bytes,
                QJsonObject{{"bytes", json::write(bytes)}, {"isError", channel == QProcess::StandardError}});
        });
        connect(job, &Job::changed, [this] {
            if (!m_nextPatch.isActive())
                m_nextPatch.start();
        });
        connect(job, &Job::finished, [this] {
            sendPatch();
            m_hasProject ? attempt([this] { offerWritten(); }) : quit();
        });
        job->start();
    }

    void sendPatch()
    {
        QElapsedTimer cost;
        cost.start();
        const QJsonValue result = m_readResult();
        sendMessage(Message::Changed, makePatch(std::exchange(m_sentResult, result), result));
        m_nextPatch.stop();
        m_nextPatch.setInterval(static_cast<int>(50 * cost.elapsed())); // so that it takes little from what is timed
    }

    void offerWritten()
    {
        m_offer = m_mirror.offerWritten([](const FilePart& part) { sendMessage(Message::File, json::write(part)); });
        sendMessage(Message::Offered, json::write(*m_offer));
        // After Cancel no answer can come, so the next job offers the files again.
        if (m_isStopping || m_offer->files.isEmpty())
            endOffer({});
    }

    void endOffer(const QStringList& taken)
    {
        try {
            m_mirror.noteTaken(*std::exchange(m_offer, std::nullopt), taken);
        } catch (const InputError&) { // the disk is full, which costs only a second offer
        }
        quit();
    }

    void quit() const
    {
        sendMessage(Message::Finished,
            QJsonObject{{"outcome", nameOf(m_job->outcome())}, {"findings", json::write(m_job->findings())}});
        QCoreApplication::quit();
    }

    Machine m_machine;
    Mirror m_mirror;
    bool m_hasProject = false;
    std::optional<Offer> m_offer; // while it waits for its answer
    bool m_isStopping = false;
    std::function<QJsonValue()> m_readResult;
    QJsonValue m_sentResult;
    QTimer m_nextPatch;
    std::unique_ptr<Job> m_job;
    Background m_background;
};

} // namespace

std::unique_ptr<AgentRole> makeWorker(const NamedTools& tools)
{
    return std::make_unique<Worker>(tools);
}

} // namespace warpdesk
