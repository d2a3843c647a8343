#include "core/remote/remote_project_job.h"

#include "core/findings/catalogue.h"
#include "core/machine/discovery.h"
#include "core/profile/pairing.h"
#include "core/project/harness_copy.h"
#include "core/remote/parcel.h"

namespace warpdesk {
namespace {

// The tools that the request names are the other machine's, and must not end up in the project.
Profiles withOwnTools(Profiles profiles, const Project& project)
{
    const Profiles own = project.manifest ? project.manifest->asked : Profiles();
    profiles.gpu.nvcc = own.gpu.nvcc;
    profiles.gpu.hostCompiler = own.gpu.hostCompiler;
    profiles.emulator.hostCompiler = own.emulator.hostCompiler;
    return profiles;
}

} // namespace

bool canBuildAt(const Site& site, const ProjectRequest& request)
{
    const Machine& machine = site.machine;
    if (request.project.system && !site.buildSystems.contains(*request.project.system))
        return false;
    if (isEmulated(request.type))
        return compilerForEmulator(machine) && !site.hasOldLibraries;
    return std::ranges::any_of(rankPairs(machine), [&](Pair pair) { return isPromising(pair, machine); });
}

RemoteProjectJob::RemoteProjectJob(ProjectRequest request, std::shared_ptr<Connection> connection, QObject* parent)
    : AnyProjectJob(std::move(request), parent)
    , m_connection(std::move(connection))
{
    m_result.profile.type = m_request.type;
}

void RemoteProjectJob::start()
{
    Connection* connection = m_connection.get();
    connect(connection, &Connection::progressed, this, &AnyProjectJob::progressed);
    connect(connection, &Connection::messageArrived, this, &RemoteProjectJob::readMessage);
    connect(connection, &Connection::closed, this, &RemoteProjectJob::finish);
    connect(connection, &Connection::ready, this, [this] {
        // What Windows builds would not run there, so that machine has to say what it lacks.
        if (platform::isWindows || canBuildAt(m_connection->site(), m_request)) {
            sendProject({});
            return;
        }
        const Profile own = withOwnTools({}, m_request.project).gpu;
        m_background.run(
            [own] {
                return discoverTools(LocalSystem(), {{own.nvcc}, own.hostCompiler});
            },
            [this](const Machine& here) { buildHere(here); });
    });
    connection->open();
}

void RemoteProjectJob::cancel()
{
    m_background.interrupt();
    if (m_localBuild != nullptr)
        m_localBuild->cancel();
    m_connection->cancel();
}

void RemoteProjectJob::buildHere(Machine here)
{
    if (m_hasEnded)
        return;
    here.gpus = m_connection->site().machine.gpus;
    here.driver = m_connection->site().machine.driver;
    // A Check there cannot count on compute-sanitizer.
    m_localBuild = new ProjectJob(
        {m_request.project, Task::Build, m_request.task == Task::Check ? BuildType::EmuDebug : m_request.type,
            withOwnTools(m_request.profiles.value_or(Profiles()), m_request.project), here},
        this);
    connect(m_localBuild, &AnyProjectJob::progressed, this, &AnyProjectJob::progressed);
    connect(m_localBuild, &AnyProjectJob::commandStarted, this, &AnyProjectJob::commandStarted);
    connect(m_localBuild, &AnyProjectJob::lineRead, this, &AnyProjectJob::lineRead);
    connect(m_localBuild, &AnyProjectJob::finished, this, &RemoteProjectJob::builtHere);
    m_localBuild->start();
}

void RemoteProjectJob::builtHere()
{
    const ProjectResult& built = m_localBuild->result();
    if (built.outcome == Outcome::Completed && m_request.task != Task::Build) {
        m_request.prebuilt = prebuiltFrom(m_request.project, built);
        sendProject(built.program);
        return;
    }
    m_result = built;
    m_isSettledHere = true;
    m_connection->cancel();
}

void RemoteProjectJob::sendProject(const QString& program)
{
    emit progressed({Progress::Stage::CopyingProject, 0, 0, {m_connection->remote().host}});
    for (const QString& line : m_connection->commands())
        emit commandStarted(line);
    m_background.run(
        [program, project = m_request.project, prebuilt = m_request.prebuilt] {
            std::ignore = updateHarness(project); // the other side says what an edited one lacks
            const SourceState sources = sourceStateOf(project);
            return std::pair(
                sources, packProject(project) + (prebuilt ? packProgram(program, *prebuilt) : QList<FilePart>()));
        },
        [this](const std::pair<SourceState, QList<FilePart>>& packed) {
            m_sources = packed.first;
            for (const FilePart& part : packed.second)
                m_connection->send(Message::File, json::write(part));
            m_connection->send(Message::RunProject, json::write(m_request));
        },
        [this](const QString& reason) { m_connection->close({makeFinding(FindingId::ProjectUnusable, {reason})}); });
}

void RemoteProjectJob::readMessage(Message message, const QJsonValue& body)
{
    if (m_receiver.read(message, body)) {
        m_hasRun = true;
        emit runChanged();
    } else if (message == Message::CommandStarted) {
        emit commandStarted(body.toString());
    } else if (message == Message::Line) {
        emit lineRead(body.toString());
    } else if (message == Message::Bytes) {
        emit bytesRead(json::read<QByteArray>(body["bytes"]),
            body["isError"].toBool() ? QProcess::StandardError : QProcess::StandardOutput);
    } else if (message == Message::File) {
        m_returned.receive(json::read<FilePart>(body));
    } else if (message == Message::Offered) {
        takeFiles(json::read<Offer>(body));
    } else if (message == Message::Finished) {
        m_result = json::read<ProjectResult>(body);
        m_result.commands = m_connection->commands() + m_result.commands;
    }
}

void RemoteProjectJob::takeFiles(const Offer& offer)
{
    if (std::exchange(m_isTakingFiles, true))
        return;
    m_background.run([returned = m_returned, offer] { return returned.deliver(offer); },
        [this](const Delivery& delivery) {
            m_isTakingFiles = false;
            m_aboutFiles << delivery.findings;
            m_connection->send(Message::Taken, json::write(delivery.taken));
            if (m_closing)
                finish(*m_closing);
        });
}

void RemoteProjectJob::finish(const QList<Finding>& why)
{
    if (m_isTakingFiles) {
        m_closing = why;
        return;
    }
    m_hasEnded = true;
    if (m_localBuild != nullptr) {
        m_localBuild->disconnect(this);
        m_localBuild->cancel();
        m_result.findings << makeFinding(FindingId::BuiltHere, {m_connection->remote().host});
    }
    if (!why.isEmpty() && !m_isSettledHere) {
        m_result.outcome = outcomeOfClosing(why);
        m_result.findings = withClosing(why, m_result.findings);
        m_result.diagnostics = withFindings({}, m_result.findings);
    }
    m_result.findings << m_aboutFiles;
    m_result.diagnostics = withFindings(m_result.diagnostics, m_aboutFiles);
    m_run = withEndingOf(m_result, m_run);
    emit finished();
}

AnyProjectJob* makeProjectJob(
    const ProjectRequest& request, const std::shared_ptr<Connection>& connection, QObject* parent)
{
    if (connection)
        return new RemoteProjectJob(request, connection, parent);
    return new ProjectJob(request, parent);
}

} // namespace warpdesk
