#include "core/base/process.h"

#include "core/base/blocking.h"
#include "core/base/environment.h"
#include "core/base/output_log.h"

#include <QDir>

#include <utility>

namespace warpdesk {
namespace {

using namespace std::chrono_literals;
using Ending = ProcessResult::Ending;

constexpr qsizetype longestLine = 1 << 20;
constexpr qsizetype longestLineInConversation = 64 << 20;
// A child stuck inside a driver survives even SIGKILL, and must not hold us with it.
constexpr std::chrono::milliseconds killGrace = 2s;
constexpr std::chrono::milliseconds warningGrace = 700ms;

} // namespace

Process::Process(QObject* parent)
    : QObject(parent)
{
    m_limit.setSingleShot(true);
    m_warningGrace.setSingleShot(true);
    m_killGrace.setSingleShot(true);
    connect(&m_warningGrace, &QTimer::timeout, this, [this] { m_tree.kill(); });
    connect(&m_limit, &QTimer::timeout, this, [this] { stop(Ending::TimedOut); });
    connect(&m_killGrace, &QTimer::timeout, this, [this] { finish({}); });
}

Process::~Process()
{
    if (m_child == nullptr)
        return;
    m_child->disconnect(this);
    m_tree.kill();
    m_child->waitForFinished(static_cast<int>(killGrace.count()));
    abandonChild();
}

void Process::start(const Command& command, std::chrono::milliseconds limit)
{
    Q_ASSERT(!isRunning());
    m_stoppedBecause.reset();
    m_warningFile = command.warningFile;
    m_limit.start(limit);
    if (const std::optional<QProcessEnvironment> environment = environmentFor(command)) {
        launch(command, *environment);
        return;
    }
    m_afterSetUp = command;
    const Command setUp = setUpCommand(command);
    launch(setUp, plainEnvironmentFor(setUp));
}

void Process::launch(const Command& command, const QProcessEnvironment& environment)
{
    m_encoding = command.encoding;
    m_longestLine = command.isInteractive ? longestLineInConversation : longestLine;
    m_takesInput = command.isInteractive;
    m_child = new QProcess(this);
    // Windows would look for a relative path from our own folder.
    const bool isPath = platform::isWindows && command.program.contains('/');
    m_child->setProgram(isPath ? QDir(command.workingFolder).absoluteFilePath(command.program) : command.program);
    m_child->setArguments(command.arguments);
    m_child->setWorkingDirectory(command.workingFolder);
    m_child->setProcessEnvironment(environment);
    if (command.input.isEmpty() && command.readsOurInput)
        m_child->setInputChannelMode(QProcess::ForwardedInputChannel);
    else if (command.input.isEmpty() && !command.isInteractive)
        m_child->setStandardInputFile(QProcess::nullDevice());
    if (!command.outputFile.isEmpty())
        m_child->setStandardOutputFile(command.outputFile);

    connect(m_child, &QProcess::readyReadStandardOutput, this, &Process::readOutput);
    connect(m_child, &QProcess::readyReadStandardError, this, &Process::readOutput);
    connect(m_child, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        m_tree.kill();
        finish(status == QProcess::NormalExit ? ProcessResult{Ending::Exited, code}
                                              : ProcessResult{Ending::Crashed, code, platform::describeCrash(code)});
    });
    connect(
        m_child, &QProcess::errorOccurred, this,
        [this, child = m_child](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart && child == m_child)
                finish({Ending::FailedToStart, 0, m_child->errorString()});
        },
        Qt::QueuedConnection);

    m_tree.start(*m_child);
    if (!command.input.isEmpty() && m_child->isOpen()) {
        m_child->write(command.input);
        m_child->closeWriteChannel();
    }
}

void Process::endSetUp()
{
    const Command command = std::exchange(m_afterSetUp, std::nullopt).value();
    const QStringList complaints
        = cacheSetUpOutput(command, m_child->readAllStandardOutput() + m_child->readAllStandardError());
    const std::optional<QProcessEnvironment> environment = environmentFor(command);
    if (!environment) {
        finish({Ending::SetUpFailed, 0, complaints.join('\n')});
        return;
    }
    abandonChild();
    launch(command, *environment);
}

void Process::renewLimit()
{
    if (m_limit.isActive())
        m_limit.start();
}

void Process::cancel()
{
    stop(Ending::Cancelled);
}

void Process::write(const QByteArray& bytes)
{
    if (isRunning() && m_takesInput && m_child->isOpen())
        m_child->write(bytes);
}

void Process::closeInput()
{
    if (isRunning() && std::exchange(m_takesInput, false))
        m_child->closeWriteChannel();
}

void Process::stop(Ending ending)
{
    if (!isRunning() || m_stoppedBecause)
        return;
    m_stoppedBecause = ending;
    m_limit.stop();
    m_killGrace.start(killGrace);
    if (!m_warningFile.isEmpty() && QFile(m_warningFile).open(QIODevice::WriteOnly))
        m_warningGrace.start(warningGrace);
    else
        m_tree.kill();
}

void Process::readOutput()
{
    if (m_afterSetUp)
        return;
    // Kept apart, so that a line on one channel is never split by the other.
    take(m_child->readAllStandardOutput(), QProcess::StandardOutput, m_pendingOutput);
    take(m_child->readAllStandardError(), QProcess::StandardError, m_pendingErrors);
}

void Process::take(const QByteArray& bytes, QProcess::ProcessChannel channel, QByteArray& pending)
{
    if (bytes.isEmpty())
        return;
    emit bytesRead(bytes, channel);
    emitLines(pending += bytes);
}

void Process::emitLines(QByteArray& pending)
{
    QByteArrayList lines = pending.split('\n');
    pending = lines.last().size() < m_longestLine ? lines.takeLast() : QByteArray();
    QStringDecoder decode(m_encoding, QStringConverter::Flag::Stateless);
    for (const QByteArray& line : std::as_const(lines))
        emit lineRead(decode(line.endsWith('\r') ? line.chopped(1) : line));
}

void Process::finish(ProcessResult result)
{
    if (m_afterSetUp && !m_stoppedBecause) {
        endSetUp();
        return;
    }
    m_afterSetUp.reset();
    m_limit.stop();
    m_warningGrace.stop();
    m_killGrace.stop();
    for (QByteArray* pending : {&m_pendingOutput, &m_pendingErrors})
        if (!pending->isEmpty())
            emitLines(pending->append('\n'));
    abandonChild();
    if (m_stoppedBecause)
        result = {*m_stoppedBecause};
    emit finished(result);
}

void Process::abandonChild()
{
    QProcess* child = std::exchange(m_child, nullptr);
    child->disconnect(this);
    if (child->state() == QProcess::NotRunning) {
        child->deleteLater();
    } else { // its destructor would wait
        child->setParent(nullptr);
        connect(child, &QProcess::finished, child, &QObject::deleteLater);
    }
}

bool startDetached(const Command& command)
{
    QProcess process;
    process.setProgram(command.program);
    process.setArguments(command.arguments);
    process.setWorkingDirectory(command.workingFolder);
    process.setProcessEnvironment(plainEnvironmentFor(command));
    return platform::startDetached(process);
}

CommandOutput runToEnd(const Command& command, std::chrono::milliseconds limit)
{
    if (QThread::currentThread()->isInterruptionRequested())
        return {{Ending::Cancelled}, {}};
    OutputLog log;
    Process process;
    QObject::connect(&process, &Process::lineRead, [&](const QString& line) { log.append(line); });
    ProcessResult result;
    QObject::connect(&process, &Process::finished, [&](const ProcessResult& ended) { result = ended; });
    process.start(command, limit);
    waitUntilFinished(process);
    return {result, log.text()};
}

} // namespace warpdesk
