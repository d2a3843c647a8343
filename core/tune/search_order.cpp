#include "core/tune/search_order.h"

#include <QRandomGenerator>

#include <numeric>

namespace warpdesk {

QList<TuningTrial> timedTrials(const Tuning& tuning)
{
    QList<TuningTrial> timed = tuning.trials;
    timed.removeIf([](const TuningTrial& trial) { return !trial.timing; });
    std::ranges::stable_sort(timed, {}, [](const TuningTrial& trial) { return trial.timing->median; });
    return timed;
}

QList<qint64> nextSettings(const Tuning& tuning, qsizetype count, const QList<qint64>& underWay)
{
    const SearchSpace& space = tuning.space;
    QList<qint64> chosen;
    const auto take = [&](qint64 setting, qsizetype limit) {
        if (chosen.size() < limit && tuning.trialOf(setting) == nullptr && !chosen.contains(setting)
            && !underWay.contains(setting))
            chosen << setting;
    };
    for (const TuningTrial& trial : timedTrials(tuning)) {
        const QList<qsizetype> places = space.placesOf(trial.setting);
        for (qsizetype i = 0; i < places.size(); ++i) {
            for (const qsizetype place : {places[i] - 1, places[i] + 1}) {
                QList<qsizetype> neighbour = places;
                neighbour[i] = place;
                if (place >= 0 && place < space.parameters[i].values.size())
                    take(space.settingAt(neighbour), count * 3 / 4);
            }
        }
    }
    QList<qint64> scattered(space.count());
    std::iota(scattered.begin(), scattered.end(), 0);
    std::ranges::shuffle(scattered, QRandomGenerator(1)); // the same each time, so that a search can be repeated
    for (const qint64 setting : std::as_const(scattered))
        take(setting, count);
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace warpdesk
