#include "ui/gpus/gpu_card.h"

#include "core/base/units.h"
#include "core/machine/gpu_fields.h"
#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace warpdesk {
namespace {

constexpr int gaugeSteps = 1000;
constexpr double hottestCelsius = 100;

template <typename Value, typename Format>
std::optional<QString> describe(const std::optional<Value>& value, Format format)
{
    return value ? std::optional(format(static_cast<double>(*value))) : std::nullopt;
}

double shareOf(std::optional<double> part, std::optional<double> whole)
{
    return part && whole > 0 ? std::min(*part / *whole, 1.0) : 0;
}

} // namespace

GpuCard::GpuCard(const Gpu& gpu, const Machine& machine)
    : m_gpu(gpu)
    , m_gauges(row({}, 20))
    , m_load(addGauge("load", tr("Load")))
    , m_memory(addGauge("memoryInUse", tr("Memory in use")))
    , m_temperature(addGauge("temperature", tr("Temperature")))
    , m_power(addGauge("power", tr("Power")))
    , m_coreClock(addGauge("coreClock", tr("GPU clock")))
    , m_memoryClock(addGauge("memoryClock", tr("Memory clock")))
{
    QBoxLayout* facts = row({});
    for (const GpuField& field : summariseGpu(gpu, machine)) {
        QLabel* value = label(field.value, Text::Strong);
        value->setToolTip(plainToolTip(field.explanation));
        facts->addLayout(column({label(field.label, Text::Caption), value}, 2), 1);
    }
    QBoxLayout* title = row({new IconView(themedIcon("gpu", &Theme::accent), 22), label(gpu.name, Text::Heading),
        label(tr("GPU %1").arg(gpu.index), Text::Muted), Stretch{}});
    setLayout(column({card(column({title, facts, m_gauges}, 14), 14)}));
}

GpuCard::Gauge GpuCard::addGauge(const char* id, const QString& caption)
{
    const Gauge gauge{label("…"), new QProgressBar};
    gauge.value->setObjectName(id);
    gauge.bar->setAccessibleName(caption);
    gauge.bar->setTextVisible(false);
    gauge.bar->setRange(0, gaugeSteps);
    m_gauges->addLayout(column({row({label(caption, Text::Caption), gauge.value, Stretch{}}, 6), gauge.bar}, 4), 1);
    return gauge;
}

void GpuCard::Gauge::show(const std::optional<QString>& text, double share) const
{
    value->setText(text.value_or(tr("n/a")));
    value->setToolTip(text ? QString() : tr("The driver's management library, NVML, does not report this here."));
    bar->setValue(static_cast<int>(share * gaugeSteps));
}

void GpuCard::showReading(const GpuReading& reading)
{
    if (reading.pciAddress != m_gpu.pciAddress)
        return;
    const auto showClock = [this](const Gauge& gauge, std::optional<int> megahertz, GpuAttributes::Id topKilohertz) {
        gauge.show(describe(megahertz, [](double value) { return formatValue(1e6 * value, Unit::Hertz); }),
            shareOf(1e3 * megahertz.value_or(0), m_gpu.attributes[topKilohertz]));
    };
    m_load.show(describe(reading.loadPercent, [](double value) { return formatValue(value / 100, Unit::Share); }),
        shareOf(reading.loadPercent, 100));
    m_memory.show(describe(reading.usedBytes, [](double value) { return formatValue(value, Unit::Bytes); }),
        shareOf(reading.usedBytes, reading.totalBytes));
    m_temperature.show(describe(reading.celsius, [](double value) { return tr("%1 °C").arg(value); }),
        shareOf(reading.celsius, hottestCelsius));
    m_power.show(describe(reading.milliwatts, [](double value) { return tr("%1 W").arg(qRound(value / 1000)); }),
        shareOf(reading.milliwatts, reading.limitMilliwatts));
    showClock(m_coreClock, reading.coreMegahertz, GpuAttributes::Id::ClockKilohertz);
    showClock(m_memoryClock, reading.memoryMegahertz, GpuAttributes::Id::MemoryClockKilohertz);
}

void GpuCard::showNoReadings()
{
    GpuReading nothing;
    nothing.pciAddress = m_gpu.pciAddress;
    showReading(nothing);
}

} // namespace warpdesk
