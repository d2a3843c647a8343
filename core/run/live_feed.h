#pragma once

#include "core/run/lesson_text.h"
#include "core/run/run_recorder.h"

#include <QTemporaryFile>

// A live demo's pictures, from a bench program. kernels/harness/live.cpp is the other side.
namespace warpdesk {

enum class Engine { OneThread, AllThreads, Gpu };

struct Shot {
    Engine engine = Engine::AllThreads;
    int side = 0;
    int variant = 0;
    double knob = 0;
    Seconds time{};
    Viewport view = {};
};

struct Frame {
    Shot shot;
    const uchar* pixels = nullptr; // side × side of 0xFFRRGGBB, until the frame after this one has arrived
    Seconds compute{};
    Seconds copy{}; // from the GPU
    QString library;
};

// Fetches a demo's pictures one at a time, so a slow program misses pictures and never falls behind. They come through
// shared memory, since a pipe would keep the window's thread busy.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    LiveFeed(QString program, QString lessonId, std::optional<int> device, QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(LiveFeed)
    ~LiveFeed() override { abandon(); }

    // Asks for a picture, which is allowed only while the feed is not busy. The first order starts the program.
    void order(const Shot& shot);
    [[nodiscard]] bool isBusy() const { return m_pending.has_value(); }
    [[nodiscard]] const std::optional<Shot>& pending() const { return m_pending; }
    // Gives up the picture that is being drawn, by ending the program.
    void abandon();
    // Tells the feed whether another program needs the same cores. A change restarts the feed's program.
    void setSharesCores(bool shares);

signals:
    void frameArrived(const warpdesk::Frame& frame);
    // Is emitted when the program fails. The feed stays busy until it is abandoned.
    void failed(const QList<warpdesk::Finding>& findings);

private:
    [[nodiscard]] bool start();
    void readLine(const QString& line);

    QString m_program;
    QString m_lessonId;
    std::optional<int> m_device;
    QTemporaryFile m_file;
    const uchar* m_slots = nullptr;
    int m_slot = 0;
    bool m_sharesCores = false;
    std::optional<Shot> m_pending;
    Run m_recordedRun; // only its findings are used
    std::optional<RunRecorder> m_recorder;
    Process* m_process = nullptr;
};

} // namespace warpdesk
