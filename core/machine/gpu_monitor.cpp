#include "core/machine/gpu_monitor.h"

#include "core/base/event_line.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/machine/discovery.h"

namespace warpdesk {

GpuMonitor::GpuMonitor(const QList<Gpu>& gpus, QObject* parent)
    : QObject(parent)
{
    connect(&m_probe, &Process::lineRead, this, &GpuMonitor::readLine);
    connect(&m_probe, &Process::finished, this, &GpuMonitor::stopped);
    QStringList arguments{"--watch"};
    for (const Gpu& gpu : gpus)
        arguments << gpu.pciAddress;
    m_probe.start({probeProgram(), arguments}, driverTimeout);
}

void GpuMonitor::readLine(const QString& line)
{
    try {
        if (const auto event = parseEventLine(line)) {
            m_probe.renewLimit();
            emit readingArrived(json::read<GpuReading>(event->fields));
        }
    } catch (const InputError&) {
        m_probe.cancel();
    }
}

} // namespace warpdesk
