#include "core/run/live_feed.h"

#include "core/base/event_line.h"
#include "core/base/platform.h"
#include "core/findings/catalogue.h"

#include <QCoreApplication>
#include <QDir>
#include <QStorageInfo>

namespace warpdesk {
namespace {

constexpr qint64 slotBytes = qint64{2048} * 2048 * 4;
constexpr int slotCount = 2;

// Memory, where the system has a folder for that.
QString sharingFolder()
{
    const QString memory = "/dev/shm";
    return QFileInfo(memory).isWritable() && QStorageInfo(memory).bytesAvailable() > 4 * slotCount * slotBytes
        ? memory
        : QDir::tempPath();
}

} // namespace

LiveFeed::LiveFeed(QString program, QString lessonId, std::optional<int> device, QObject* parent)
    : QObject(parent)
    , m_program(std::move(program))
    , m_lessonId(std::move(lessonId))
    , m_device(device)
    , m_file(sharingFolder() + "/warpdesk-demo")
{
}

bool LiveFeed::start()
{
    if (m_slots == nullptr && m_file.open() && m_file.resize(slotCount * slotBytes))
        m_slots = m_file.map(0, slotCount * slotBytes);
    if (m_slots == nullptr) {
        emit failed({makeFinding(FindingId::DemoUnshared, {sharingFolder()}, m_file.errorString())});
        return false;
    }
    m_recordedRun = {};
    m_recorder.emplace(m_recordedRun);
    m_process = new Process(this);
    connect(m_process, &Process::lineRead, this, &LiveFeed::readLine);
    connect(m_process, &Process::finished, this, [this](const ProcessResult& result) {
        m_pending = m_pending.value_or(Shot());
        m_recorder->finish(m_program, result);
        emit failed(m_recordedRun.findings);
    });
    Command command{m_program,
        {"--lesson", m_lessonId, "--device", QString::number(m_device.value_or(0)), "--live",
            platform::pathForChildren(m_file)}};
    if (m_sharesCores) // or threads that spin at a barrier would hold the core of the one that they wait for
        command.environment << EnvironmentChange{"OMP_WAIT_POLICY", "passive"};
    command.environment << runtimeVariables({});
    command.isInteractive = true;
    m_process->start(command, std::chrono::minutes(5));
    return true;
}

void LiveFeed::order(const Shot& shot)
{
    m_pending = shot;
    if (m_process == nullptr && !start())
        return;
    QByteArrayList words;
    for (const int whole : {m_slot, static_cast<int>(shot.engine), shot.side, shot.variant})
        words << QByteArray::number(whole);
    for (const double real : {shot.knob, shot.time.count(), shot.view.x, shot.view.y, shot.view.width})
        words << QByteArray::number(real, 'g', 17);
    m_process->write(words.join(' ') + '\n');
}

void LiveFeed::abandon()
{
    m_pending.reset();
    Process* process = std::exchange(m_process, nullptr);
    if (process == nullptr)
        return;
    process->disconnect(this);
    process->setParent(QCoreApplication::instance());
    connect(process, &Process::finished, process, &QObject::deleteLater); // deleting it here would wait for its child
    if (process->isRunning())
        process->cancel();
    else
        process->deleteLater();
}

void LiveFeed::setSharesCores(bool shares)
{
    if (std::exchange(m_sharesCores, shares) != shares)
        abandon();
}

void LiveFeed::readLine(const QString& line)
{
    m_recorder->readLine(line);
    const std::optional<EventLine> event = m_recorder->lastText() ? std::nullopt : parseEventLine(line);
    if (!event || event->name != "frame" || !m_pending)
        return;
    m_process->renewLimit();
    const uchar* pixels = m_slots + std::exchange(m_slot, (m_slot + 1) % slotCount) * slotBytes;
    emit frameArrived(
        {*std::exchange(m_pending, std::nullopt), pixels, Seconds(event->fields["computeSeconds"].toDouble()),
            Seconds(event->fields["copySeconds"].toDouble()), event->fields["library"].toString()});
}

} // namespace warpdesk
