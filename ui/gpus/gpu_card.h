#pragma once

#include "core/machine/machine.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace warpdesk {

class GpuCard : public QWidget {
    Q_OBJECT

public:
    GpuCard(const Gpu& gpu, const Machine& machine);

    // Ignores the readings of other GPUs.
    void showReading(const GpuReading& reading);
    void showNoReadings();

private:
    struct Gauge {
        QLabel* value = nullptr;
        QProgressBar* bar = nullptr;

        void show(const std::optional<QString>& text, double share) const;
    };

    Gauge addGauge(const char* id, const QString& caption);

    Gpu m_gpu;
    QBoxLayout* m_gauges;
    Gauge m_load;
    Gauge m_memory;
    Gauge m_temperature;
    Gauge m_power;
    Gauge m_coreClock;
    Gauge m_memoryClock;
};

} // namespace warpdesk
