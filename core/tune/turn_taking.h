#pragma once

#include "core/job/job.h"
#include "core/run/run_recorder.h"

#include <QTimer>

#include <list>

namespace warpdesk {

struct Contender {
    Command command; // of a bench program, with --take-turns
    Run run; // what it has reported
    std::optional<qint64> hungAt = {}; // the size at which it stopped answering
    double roomForOthers = 0; // how many more like it the memory would have held
};

// Starts bench programs together, so that they open the GPU and check their results at the same time. Once all are
// idle, it has them take their samples one at a time, so nothing else runs beside a timing.
class TurnTakingJob final : public JobOf<QList<Contender>> {
public:
    // Each program gets `rounds` turns. One that spends longer than `patience` on a step of `series` has hung.
    // `awaitQuiet` is called before each turn, and blocks while the caller has other work running.
    TurnTakingJob(const QList<Contender>& contenders, int rounds, QString series, std::chrono::milliseconds patience,
        std::function<void()> awaitQuiet);

private:
    struct Seat {
        Seat(Contender given, QObject* parent);

        Contender contender;
        RunRecorder recorder{contender.run};
        Process process;
        QTimer limit;
        qint64 size = 0; // that it is working on
        int turns = 0;
        bool isWaiting = false;
    };

    void begin() override;
    void readLine(Seat& seat, const QString& line);
    void giveNextTurn();

    std::list<Seat> m_seats;
    int m_rounds;
    QString m_series;
    std::chrono::milliseconds m_patience;
    std::function<void()> m_awaitQuiet;
};

} // namespace warpdesk
