#include "core/run/speed_test.h"

#include "core/base/tr.h"
#include "core/doctor/diagnose.h"
#include "core/profile/pairing.h"
#include "core/run/lesson_text.h"

#include <bit>

namespace warpdesk {
namespace {

using Peak = std::optional<double> (Gpu::*)() const;

struct Measure {
    const char* id;
    Unit unit;
    Peak peak;
};

constexpr std::array measures{
    Measure{"pinned-up", Unit::BytesPerSecond, &Gpu::peakLinkBytesPerSecond},
    Measure{"pinned-down", Unit::BytesPerSecond, &Gpu::peakLinkBytesPerSecond},
    Measure{"pageable-up", Unit::BytesPerSecond, &Gpu::peakLinkBytesPerSecond},
    Measure{"pageable-down", Unit::BytesPerSecond, &Gpu::peakLinkBytesPerSecond},
    Measure{"device-copy", Unit::BytesPerSecond, &Gpu::peakBytesPerSecond},
    Measure{"device-memcpy", Unit::BytesPerSecond, &Gpu::peakBytesPerSecond},
    Measure{"fp32", Unit::FlopsPerSecond, &Gpu::peakFp32Flops},
    Measure{"fp64", Unit::FlopsPerSecond, &Gpu::peakFp64Flops},
    Measure{"int64", Unit::OperationsPerSecond, nullptr},
    Measure{"int32", Unit::OperationsPerSecond, &Gpu::peakInt32Operations},
    Measure{"int24", Unit::OperationsPerSecond, nullptr},
    Measure{"launch", Unit::Time, nullptr},
};

double valueOf(const Point& point, Unit unit)
{
    const double seconds = point.timing->median.count();
    if (unit == Unit::Time)
        return seconds;
    return static_cast<double>(unit == Unit::BytesPerSecond ? point.bytesMoved : point.operations) / seconds;
}

struct Gauge {
    QString label;
    Unit unit;
    std::optional<int> GpuReading::*field;
    double scale;
    int style;
};

QList<Gauge> gauges()
{
    return {{Tr::tr("Core clock"), Unit::Hertz, &GpuReading::coreMegahertz, 1e6, 2},
        {Tr::tr("Memory clock"), Unit::Hertz, &GpuReading::memoryMegahertz, 1e6, 3},
        {Tr::tr("Power"), Unit::Watts, &GpuReading::milliwatts, 1e-3, 0},
        {Tr::tr("Temperature"), Unit::Celsius, &GpuReading::celsius, 1, 1}};
}

Chart timeline(const Run& run, const Axis& y)
{
    Chart chart;
    chart.kind = Chart::Kind::Timeline;
    chart.x = {Tr::tr("Seconds"), Unit::Number};
    chart.y = y;
    chart.positions = {0, static_cast<double>(run.sweep.sizes.size())};
    for (const Gauge& gauge : gauges()) {
        Curve curve{gauge.label, Role::Kernel, gauge.label, {}, gauge.style};
        for (const LoadReading& reading : run.readings) {
            if (const std::optional<int> value = reading.card.*gauge.field; value && gauge.unit == y.unit) {
                curve.points.append({reading.elapsed.count(), *value * gauge.scale});
                chart.positions.last() = std::max(chart.positions.last(), reading.elapsed.count());
            }
        }
        if (!curve.points.isEmpty())
            chart.curves << curve;
    }
    return chart;
}

} // namespace

std::optional<RunRequest> speedTestRequest(
    const BenchProgram& builtIn, const Machine& machine, int device, std::optional<std::chrono::seconds> load)
{
    const Gpu* gpu = machine.findGpu(device);
    const auto test = std::ranges::find(builtIn.cardTests, QString(load ? sustainedLoadId : speedTestId), &Lesson::id);
    if (gpu == nullptr || test == builtIn.cardTests.end())
        return std::nullopt;
    RunRequest request{builtIn.path, *test, {}, machine, {}, device};
    if (diagnoseBuiltInCode(builtIn.deviceCode(), machine)) {
        if (machine.toolkits.isEmpty())
            return std::nullopt;
        request.profile.nvcc = defaultToolkit(machine, request.profile);
    }
    if (load) {
        request.sweep.sizes.resize(load->count());
        std::iota(request.sweep.sizes.begin(), request.sweep.sizes.end(), 1);
    } else { // far larger than any cache, and yet a small part of a small card
        const auto share = static_cast<qint64>(std::bit_floor(static_cast<quint64>(gpu->memoryBytes / 16)));
        request.sweep.sizes = {std::clamp<qint64>(share, 1, test->defaultSizes.first())};
    }
    return request;
}

QList<Speed> speedsOf(const Run& run)
{
    QList<Speed> speeds;
    for (const Measure& measure : measures) {
        Speed speed{measure.id, seriesText(speedTestId, {measure.id, Role::Kernel, {}}).label, measure.unit, {}, {}};
        const auto point = std::ranges::find(run.points, speed.id, &Point::series);
        if (point != run.points.end() && point->isPlottable())
            speed.measured = valueOf(*point, measure.unit);
        if (run.gpu() != nullptr && measure.peak != nullptr)
            speed.peak = std::invoke(measure.peak, *run.gpu());
        speeds << speed;
    }
    return speeds;
}

QList<QStringList> speedTable(const QList<Speed>& speeds)
{
    QList<QStringList> rows{{Tr::tr("Test"), Tr::tr("Measured"), Tr::tr("On paper"), Tr::tr("Share")}};
    for (const Speed& speed : speeds) {
        const auto cell
            = [&speed](std::optional<double> value) { return value ? formatValue(*value, speed.unit) : "–"; };
        rows.append({speed.label, cell(speed.measured), cell(speed.peak),
            speed.measured && speed.peak ? formatValue(*speed.measured / *speed.peak, Unit::Share) : "–"});
    }
    return rows;
}

QString speedMethod()
{
    return Tr::tr(
        "Every result is checked. A device copy counts the bytes read and written, a multiply-add counts as two "
        "operations, and a launch includes waiting for it.");
}

QJsonArray speedsAsJson(const QList<Speed>& speeds)
{
    QJsonArray array;
    for (const Speed& speed : speeds) {
        const char* rate = speed.unit == Unit::BytesPerSecond ? "bytes-per-second" : "operations-per-second";
        array.append(QJsonObject{{"id", speed.id}, {"unit", speed.unit == Unit::Time ? "seconds" : rate},
            {"measured", json::write(speed.measured)}, {"peak", json::write(speed.peak)}});
    }
    return array;
}

QList<Chart> loadCharts(const Run& run)
{
    Chart power = timeline(run, {Tr::tr("Power"), Unit::Watts});
    if (const auto limit = run.readings.isEmpty() ? std::nullopt : run.readings.last().card.limitMilliwatts)
        power.level = {*limit / 1e3, Tr::tr("Limit: %1").arg(formatValue(*limit / 1e3, Unit::Watts))};
    return {
        timeline(run, {Tr::tr("Clocks"), Unit::Hertz}), power, timeline(run, {Tr::tr("Temperature"), Unit::Celsius})};
}

QList<QStringList> loadTable(const Run& run)
{
    QList<QStringList> rows{{Tr::tr("Seconds")}};
    for (const LoadReading& reading : run.readings)
        rows.append({QString::number(qRound(reading.elapsed.count()))});
    for (const Gauge& gauge : gauges()) {
        rows[0] << gauge.label;
        for (qsizetype index = 0; index < run.readings.size(); ++index) {
            const std::optional<int> value = run.readings[index].card.*gauge.field;
            rows[index + 1] << (value ? formatValue(*value * gauge.scale, gauge.unit) : "–");
        }
    }
    return rows;
}

QString interpretLoad(const Run& run)
{
    QList<double> rates;
    for (const Point& point : run.points)
        if (point.isPlottable())
            rates << valueOf(point, Unit::FlopsPerSecond);
    if (rates.isEmpty())
        return {};
    const double best = std::ranges::max(rates);
    const QString latest = formatValue(rates.last(), Unit::FlopsPerSecond);
    const QString sentence = rates.last() > 0.98 * best
        ? Tr::tr("The card keeps its speed: %1 in FP32, with every result checked.").arg(latest)
        : Tr::tr("The card has slowed from %1 to %2 in FP32. Heat, its power limit or another program can do that.")
              .arg(formatValue(best, Unit::FlopsPerSecond), latest);
    return run.readings.isEmpty() ? sentence + ' ' + Tr::tr("Its driver gives no clocks, power or temperature.")
                                  : sentence;
}

} // namespace warpdesk
