#pragma once

#include "core/base/command.h"

#include <QProcess>
#include <QTimer>

namespace warpdesk {

struct ProcessResult {
    enum class Ending { Exited, Crashed, FailedToStart, SetUpFailed, TimedOut, Cancelled };

    Ending ending = Ending::Exited;
    int exitCode = 0;
    QString detail = {}; // the system's words for a crash or a failed start, or the set-up script's

    [[nodiscard]] bool succeeded() const { return ending == Ending::Exited && exitCode == 0; }
};

// A child process, and the only way to start one. It has a time limit, its output arrives by line, and nothing that it
// started outlives it.
class Process : public QObject {
    Q_OBJECT

public:
    explicit Process(QObject* parent = nullptr);
    ~Process() override;

    void start(const Command& command, std::chrono::milliseconds limit);
    // Restarts the time limit, for a child that may run long but must not fall silent.
    void renewLimit();
    void cancel();
    // Writes to the input of an interactive command. It does nothing once the child has ended.
    void write(const QByteArray& bytes);
    void closeInput();
    [[nodiscard]] bool isRunning() const { return m_child != nullptr; }

signals:
    void lineRead(const QString& line);
    // Carries the child's output as it came, before it is decoded and split into lines.
    void bytesRead(const QByteArray& bytes, QProcess::ProcessChannel channel);
    // Is emitted once for each start(), and never from within it.
    void finished(const warpdesk::ProcessResult& result);

private:
    void launch(const Command& command, const QProcessEnvironment& environment);
    void endSetUp();
    void stop(ProcessResult::Ending ending);
    void readOutput();
    void take(const QByteArray& bytes, QProcess::ProcessChannel channel, QByteArray& pending);
    void emitLines(QByteArray& pending);
    void finish(ProcessResult result);
    void abandonChild();

    QProcess* m_child = nullptr;
    platform::ProcessTree m_tree;
    std::optional<Command> m_afterSetUp; // while the child is its set-up script
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    qsizetype m_longestLine = 0;
    bool m_takesInput = false;
    QTimer m_limit;
    QString m_warningFile;
    QTimer m_warningGrace;
    QTimer m_killGrace;
    std::optional<ProcessResult::Ending> m_stoppedBecause;
    QByteArray m_pendingOutput;
    QByteArray m_pendingErrors;
};

// Starts a program that the user will end, such as a terminal. Returns false if it did not start.
[[nodiscard]] bool startDetached(const Command& command);

struct CommandOutput {
    ProcessResult result;
    QString text; // both channels
};

// Runs a command and returns its output. It blocks, so the window calls it only off its own thread.
// QThread::requestInterruption() cancels it.
[[nodiscard]] CommandOutput runToEnd(const Command& command, std::chrono::milliseconds limit);

} // namespace warpdesk
