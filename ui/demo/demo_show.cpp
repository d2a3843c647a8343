#include "ui/demo/demo_show.h"

#include <cmath>
#include <numbers>

namespace warpdesk {
namespace {

using namespace std::chrono_literals;

constexpr Seconds diveAndReturn = 24s;
// A picture that has taken longer than this is given up if the user has since asked for another kind.
constexpr std::chrono::milliseconds patience = 400ms;

} // namespace

DemoShow::DemoShow(QObject* parent)
    : QObject(parent)
{
    m_clock.start();
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setInterval(16ms); // just over 60 a second, which is all that most screens show
    m_readOff.setInterval(400ms);
    connect(&m_tick, &QTimer::timeout, this, &DemoShow::tick);
    connect(&m_readOff, &QTimer::timeout, this, [this] {
        for (DemoPane& pane : m_panes)
            pane.figures = pane.meter.figures();
        emit figuresChanged();
    });
}

void DemoShow::load(const QString& lessonId, const Demo& demo, const DemoHardware& hardware)
{
    if (lessonId == m_lessonId && hardware == m_hardware)
        return;
    m_lessonId = lessonId;
    m_demo = demo;
    m_hardware = hardware;
    m_panes.clear();
    m_settings = {};
    m_diveStart = now();
    m_view = demo.tour.value(0);
    change({hasGpu() ? QList{Engine::AllThreads, Engine::Gpu} : QList{Engine::OneThread, Engine::AllThreads},
        demo.side.first, demo.knob.first});
}

void DemoShow::change(DemoSettings settings)
{
    if (!hasGpu())
        std::ranges::replace(settings.engines, Engine::Gpu, Engine::AllThreads);
    const DemoSettings before = std::exchange(m_settings, settings);
    if (settings.dives && !before.dives)
        m_diveStart = now();
    m_panes.resize(std::min<std::size_t>(m_panes.size(), settings.engines.size()));
    const bool isOtherWork = settings.side != before.side || settings.variant != before.variant;
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        DemoPane& pane = m_panes[index];
        const bool isOtherEngine = pane.engine != settings.engines[index];
        if (!isOtherEngine && !isOtherWork)
            continue;
        if (!pane.failure.isEmpty())
            pane.feed->abandon();
        pane.engine = settings.engines[index];
        pane.meter = {};
        pane.figures.reset();
        pane.unpainted.reset();
        pane.library.clear();
        pane.failure.clear();
    }
    while (std::ssize(m_panes) < settings.engines.size())
        addPane(settings.engines[std::ssize(m_panes)]);
    emit settingsChanged();
}

void DemoShow::addPane(Engine engine)
{
    const qsizetype index = std::ssize(m_panes);
    DemoPane& pane = m_panes.emplace_back();
    pane.engine = engine;
    pane.feed = std::make_unique<LiveFeed>(m_hardware.program, m_lessonId, m_hardware.device);
    connect(pane.feed.get(), &LiveFeed::frameArrived, this, [this, index](const Frame& frame) { take(index, frame); });
    connect(pane.feed.get(), &LiveFeed::failed, this, [this, index](const QList<Finding>& findings) {
        m_panes[index].failure = findings;
        m_panes[index].meter = {};
        emit settingsChanged();
    });
}

void DemoShow::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    for (QTimer* timer : {&m_tick, &m_readOff})
        playing ? timer->start() : timer->stop();
    for (DemoPane& pane : m_panes) {
        pane.feed->abandon();
        pane.meter = {};
        pane.figures.reset();
        pane.failure.clear();
    }
    emit settingsChanged();
}

bool DemoShow::isWanted(const Shot& shot, const DemoPane& pane) const
{
    return shot.engine == pane.engine && shot.side == m_settings.side && shot.variant == m_settings.variant;
}

void DemoShow::tick()
{
    for (DemoPane& pane : m_panes) {
        if (pane.failure.isEmpty())
            pane.feed->setSharesCores(m_panes.size() > 1 && !m_settings.engines.contains(Engine::Gpu));
        if (const std::optional<Shot>& shot = pane.feed->pending();
            shot && pane.failure.isEmpty() && !isWanted(*shot, pane) && pane.waiting.hasExpired(patience.count()))
            pane.feed->abandon();
        pane.isOverdue = pane.feed->isBusy();
        if (!pane.isOverdue)
            order(pane);
    }
}

void DemoShow::order(DemoPane& pane)
{
    if (m_settings.dives && m_demo.tour.size() == 2)
        dive();
    pane.waiting.start();
    pane.feed->order(
        {pane.engine, m_settings.side, m_settings.variant, static_cast<double>(m_settings.knob), now(), m_view});
}

void DemoShow::take(qsizetype index, const Frame& frame)
{
    DemoPane& pane = m_panes[index];
    pane.picture = QImage(frame.pixels, frame.shot.side, frame.shot.side, QImage::Format_RGB32);
    // One that was ordered before a change must not be counted for what was chosen since.
    if (isWanted(frame.shot, pane)) {
        pane.unpainted = frame;
        pane.library = frame.library;
    }
    emit pictureChanged(index);
    if (std::exchange(pane.isOverdue, false))
        order(pane);
}

void DemoShow::notePainted(qsizetype index, Seconds painting)
{
    DemoPane& pane = m_panes[index];
    if (const std::optional<Frame> frame = std::exchange(pane.unpainted, std::nullopt)) {
        pane.meter.add(now(), frame->compute, frame->copy + painting);
        emit framePainted(index, frame->compute, frame->copy + painting);
    }
}

void DemoShow::dive()
{
    const Viewport& start = m_demo.tour.first();
    const Viewport& end = m_demo.tour.last();
    const double depth = (1 - std::cos(2 * std::numbers::pi * (now() - m_diveStart) / diveAndReturn)) / 2;
    const double width = start.width * std::pow(end.width / start.width, depth);
    const double left = (width - end.width) / (start.width - end.width);
    m_view = {std::lerp(end.x, start.x, left), std::lerp(end.y, start.y, left), width};
}

void DemoShow::pan(QPointF by)
{
    steerByHand({m_view.x - by.x() * m_view.width, m_view.y + by.y() * m_view.width, m_view.width});
}

void DemoShow::zoom(double factor, QPointF about)
{
    constexpr double narrowest = 1e-13; // where doubles run out
    const double width = std::clamp(m_view.width / factor, narrowest, 2 * m_demo.tour.value(0).width);
    steerByHand({m_view.x + about.x() * (m_view.width - width), m_view.y - about.y() * (m_view.width - width), width});
}

void DemoShow::steerByHand(Viewport view)
{
    if (m_demo.tour.isEmpty())
        return;
    const Viewport& home = m_demo.tour.first();
    m_view = {std::clamp(view.x, home.x - home.width, home.x + home.width),
        std::clamp(view.y, home.y - home.width, home.y + home.width), view.width};
    if (std::exchange(m_settings.dives, false))
        emit settingsChanged();
}

QString DemoShow::titleOf(Engine engine) const
{
    if (engine == Engine::Gpu)
        return hasGpu() ? m_hardware.gpuName : tr("GPU (none here)");
    return seriesText(
        {}, {{}, engine == Engine::OneThread ? Role::CpuOneThread : Role::CpuAllThreads, {}}, m_hardware.cpuThreads)
        .label;
}

} // namespace warpdesk
