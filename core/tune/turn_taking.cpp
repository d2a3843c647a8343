#include "core/tune/turn_taking.h"

#include "core/base/event_line.h"

namespace warpdesk {
namespace {

// For making the data and the reference, while other programs do the same.
constexpr std::chrono::milliseconds preparationPatience = std::chrono::minutes(2);

} // namespace

TurnTakingJob::Seat::Seat(Contender given, QObject* parent)
    : contender(std::move(given))
    , process(parent)
{
    limit.setSingleShot(true);
}

TurnTakingJob::TurnTakingJob(const QList<Contender>& contenders, int rounds, QString series,
    std::chrono::milliseconds patience, std::function<void()> awaitQuiet)
    : m_rounds(rounds)
    , m_series(std::move(series))
    , m_patience(patience)
    , m_awaitQuiet(std::move(awaitQuiet))
{
    for (const Contender& contender : contenders)
        m_seats.emplace_back(contender, this);
}

void TurnTakingJob::begin()
{
    for (Seat& seat : m_seats) {
        connect(&seat.process, &Process::lineRead, this, [this, &seat](const QString& line) { readLine(seat, line); });
        connect(&seat.process, &Process::finished, this, [this, &seat](const ProcessResult& ending) {
            seat.limit.stop();
            seat.recorder.finish(seat.contender.command.program, ending);
            giveNextTurn();
        });
        connect(&seat.limit, &QTimer::timeout, this, [&seat] {
            seat.contender.hungAt = seat.size;
            seat.process.cancel();
        });
        Command command = seat.contender.command;
        command.isInteractive = true;
        seat.process.start(command, std::chrono::hours(24));
        seat.limit.start(std::max(preparationPatience, m_patience));
    }
}

void TurnTakingJob::readLine(Seat& seat, const QString& line)
{
    if (seat.recorder.readLine(line) == RunRecorder::Change::None)
        return;
    const EventLine event = parseEventLine(line).value();
    if (event.name == "waiting") {
        seat.limit.stop();
        seat.isWaiting = true;
        seat.contender.roomForOthers = event.fields["roomForOthers"].toDouble();
        giveNextTurn();
    } else if (event.name == "working" || event.name == "progress") {
        const bool isInKernel = event.fields["series"] == m_series;
        seat.size = event.fields["size"].toInteger(seat.size);
        seat.limit.start(isInKernel ? m_patience : std::max(preparationPatience, m_patience));
    }
}

void TurnTakingJob::giveNextTurn()
{
    QList<Seat*> living;
    for (Seat& seat : m_seats)
        if (seat.process.isRunning())
            living << &seat;
    if (living.isEmpty()) {
        for (const Seat& seat : m_seats)
            m_result << seat.contender;
        finish(isCancelled() ? Outcome::Cancelled : Outcome::Completed, {});
        return;
    }
    if (!std::ranges::all_of(living, &Seat::isWaiting))
        return;
    m_awaitQuiet();
    Seat* next = std::ranges::min(living, {}, &Seat::turns);
    const bool isOver = next->turns == m_rounds;
    for (Seat* seat : isOver ? living : QList{next}) {
        seat->isWaiting = false;
        seat->limit.start(m_patience);
        if (isOver) {
            seat->process.closeInput();
        } else {
            ++seat->turns;
            seat->process.write("\n");
        }
    }
}

} // namespace warpdesk
