#pragma once

#include "core/base/process.h"
#include "core/machine/gpu.h"

namespace warpdesk {

// Live readings, about once a second, from a child that loads NVML and creates no CUDA context.
class GpuMonitor : public QObject {
    Q_OBJECT

public:
    explicit GpuMonitor(const QList<Gpu>& gpus, QObject* parent = nullptr);

    void stop() { m_probe.cancel(); }

signals:
    void readingArrived(const warpdesk::GpuReading& reading);
    // Is emitted after stop(), or when NVML is missing or has stopped answering.
    void stopped();

private:
    void readLine(const QString& line);

    Process m_probe;
};

} // namespace warpdesk
