#pragma once

#include "core/run/live_feed.h"
#include "ui/demo/frame_meter.h"

#include <QElapsedTimer>
#include <QImage>

namespace warpdesk {

// What the user has chosen.
struct DemoSettings {
    QList<Engine> engines; // one, or two side by side
    int side = 0;
    int knob = 0;
    int variant = 0;
    bool dives = true;

    bool operator==(const DemoSettings&) const = default;
};

// One engine's place on the stage.
struct DemoPane {
    Engine engine = Engine::OneThread;
    std::unique_ptr<LiveFeed> feed; // which owns the picture's pixels
    QImage picture;
    std::optional<Frame> unpainted;
    QString library;
    FrameMeter meter;
    std::optional<FrameFigures> figures; // they change slowly enough to be read
    QList<Finding> failure;
    QElapsedTimer waiting;
    bool isOverdue = false;
};

// What the demo may run on.
struct DemoHardware {
    QString program;
    int cpuThreads = 0;
    std::optional<int> device;
    QString gpuName;

    bool operator==(const DemoHardware&) const = default;
};

// A running demo, apart from how it is drawn. Each pane has a program of its own, so that neither waits for the other.
class DemoShow : public QObject {
    Q_OBJECT

public:
    explicit DemoShow(QObject* parent);

    // Starts afresh.
    void load(const QString& lessonId, const Demo& demo, const DemoHardware& hardware);
    void change(DemoSettings settings);
    // Stopping ends its programs.
    void setPlaying(bool playing);
    // Panning and zooming take fractions of the picture's side, from its centre, with y downwards. Both end the dive.
    void pan(QPointF by);
    void zoom(double factor, QPointF about);
    void notePainted(qsizetype pane, Seconds painting);

    [[nodiscard]] const Demo& demo() const { return m_demo; }
    [[nodiscard]] const DemoSettings& settings() const { return m_settings; }
    [[nodiscard]] const std::vector<DemoPane>& panes() const { return m_panes; }
    [[nodiscard]] bool isPlaying() const { return m_tick.isActive(); }
    [[nodiscard]] bool hasGpu() const { return m_hardware.device.has_value(); }
    [[nodiscard]] const Viewport& view() const { return m_view; }
    [[nodiscard]] QString titleOf(Engine engine) const;

signals:
    void settingsChanged();
    void pictureChanged(qsizetype pane);
    void figuresChanged();
    void framePainted(qsizetype pane, warpdesk::Seconds compute, warpdesk::Seconds display);

private:
    void addPane(Engine engine);
    [[nodiscard]] bool isWanted(const Shot& shot, const DemoPane& pane) const;
    void tick();
    void order(DemoPane& pane);
    void take(qsizetype index, const Frame& frame);
    void dive();
    void steerByHand(Viewport view);
    [[nodiscard]] Seconds now() const { return std::chrono::nanoseconds(m_clock.nsecsElapsed()); }

    QString m_lessonId;
    Demo m_demo;
    DemoHardware m_hardware;
    DemoSettings m_settings;
    Viewport m_view;
    std::vector<DemoPane> m_panes;
    QElapsedTimer m_clock;
    Seconds m_diveStart{};
    QTimer m_tick;
    QTimer m_readOff;
};

} // namespace warpdesk
