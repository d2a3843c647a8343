#pragma once

#include "core/run/run_job.h"
#include "core/tune/search.h"
#include "core/tune/setting_builder.h"
#include "core/tune/turn_taking.h"

#include <QThread>

namespace warpdesk {

// Takes settings from their sources to their trials. Its functions block, and throw InputError if the benchmark cannot
// be tuned as it was asked to be.
class TrialRunner {
public:
    struct Checked {
        TuningTrial trial;
        Checks checks;
        QList<Finding> notes;
        std::optional<qint64> largestSize = {}; // at which the emulator checked its results
    };
    using Deliver = std::function<void(const TuningTrial& trial)>;

    // It fills in the conditions, the series and the commands of `tuning` once a setting has been built.
    TrialRunner(const SearchRequest& request, Tuning& tuning);

    // Builds the harness, and gives the reasons if that fails. It takes few cores, so until it ends, settings are
    // compiled as `nextBatch` gives them. That is called at least once, and on another thread.
    [[nodiscard]] QList<Finding> prepare(const std::function<QList<qint64>()>& nextBatch);
    // Builds them all, and only then checks and times them on the GPU, `rounds` times each in turn. Opening the GPU
    // leaves most cores idle, so the `upcoming` settings are built meanwhile, and the timing waits for them.
    void time(const QList<qint64>& settings, int rounds, const QList<qint64>& upcoming, const Deliver& deliver);
    // Builds them, and gives each the checks that a Run would: results, races, memory errors and order.
    // `deliver` is called on other threads, one call at a time.
    void check(const QList<qint64>& settings, const std::function<void(const Checked&)>& deliver);

private:
    enum class Stage { Objects, Program };

    [[nodiscard]] Build buildOne(qint64 setting, const SettingPlan& plan) const;
    [[nodiscard]] QMap<qint64, Build> buildInParallel(const QList<qint64>& settings, Stage last) const;
    [[nodiscard]] QMap<qint64, Build> buildAll(const QList<qint64>& settings);
    void describe(const QString& program);
    [[nodiscard]] QStringList argumentsOf(qint64 setting) const;
    [[nodiscard]] RunRequest runRequestFor(qint64 setting, const QString& program) const;
    [[nodiscard]] Contender contenderFor(qint64 setting, const QString& program) const;
    [[nodiscard]] QList<Contender> takeTurns(
        const QList<Contender>& contenders, int rounds, const QList<qint64>& toBuild);
    [[nodiscard]] Checked checkOne(qint64 setting, const QString& program) const;

    const SearchRequest& m_request;
    // Several threads read it, and on one that is not const even a list's last() may copy the list.
    const Tuning& m_tuning;
    Tuning& m_tuningToFill;
    const Profile m_profile;
    const SettingBuilder m_builder;
    QMap<qint64, Build> m_compiledEarly; // kept so that a compile that failed is not repeated
    QMap<qint64, Build> m_builtAhead;
    QList<qint64> m_sizes; // at which results are checked. The last is the one that is timed
    QList<qint64> m_checkedSizes; // at which races are looked for
    qsizetype m_mostTogether = 1; // until one has said how much memory it takes
};

[[nodiscard]] inline bool isInterrupted()
{
    return QThread::currentThread()->isInterruptionRequested();
}

} // namespace warpdesk
