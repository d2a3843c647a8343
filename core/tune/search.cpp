#include "core/tune/search.h"

#include "core/findings/catalogue.h"
#include "core/tune/journal.h"
#include "core/tune/judging.h"
#include "core/tune/search_order.h"
#include "core/tune/trial_runner.h"

#include <QDeadlineTimer>

namespace warpdesk {
namespace {

constexpr double leaderMargin = 0.08; // well beyond how far one turn's median strays
constexpr qsizetype mostLeaders = 8;
constexpr int leaderRounds = 5;
constexpr int mostWinnersChecked = 3;

QByteArray conditionsOf(const SearchRequest& request, const SourceState& sources)
{
    const TuneRequest& asked = request.asked;
    const Gpu* gpu = request.start.conditions.gpu();
    return json::compact({{"app", WARPDESK_VERSION}, {"sources", json::write(sources.values())},
        {"profile", json::write(request.start.conditions.profile)}, {"gpu", gpu != nullptr ? gpu->name : QString()},
        {"size", asked.tuning.size}, {"kernel", asked.tuning.kernel}, {"timeout", json::write(asked.options.timeout)}});
}

Tuning withSources(Tuning tuning, const Project& project)
{
    tuning.sources = sourceStateOf(project);
    return tuning;
}

class Search {
public:
    explicit Search(const SearchRequest& request)
        : m_request(request)
        , m_tuning(withSources(request.start, request.asked.project))
        , m_isEmulated(m_tuning.conditions.profile.isEmulated())
        , m_journal(conditionsOf(request, m_tuning.sources))
        , m_runner(request, m_tuning)
    {
    }

    Tuning run()
    {
        try {
            resume();
            if (const QList<Finding> failure = m_runner.prepare([this] { return widenBatch(); });
                !hasBlocker(failure) && !isInterrupted()) {
                tryAll();
                conclude();
            } else if (!isInterrupted()) {
                m_tuning.findings = failure + m_tuning.findings;
            }
        } catch (const InputError& error) {
            if (!isInterrupted())
                m_tuning.findings.prepend(makeFinding(FindingId::ProjectUnusable, {error.message()}));
        }
        if (isInterrupted()) {
            m_tuning.best.reset();
            m_tuning.ties.clear();
            m_tuning.findings.prepend(makeFinding(FindingId::ProjectCancelled));
        }
        return m_tuning;
    }

private:
    void record(const TuningTrial& trial)
    {
        QList<TuningTrial>& trials = m_tuning.trials;
        const auto place = std::ranges::lower_bound(trials, trial.setting, {}, &TuningTrial::setting);
        if (place != trials.end() && place->setting == trial.setting)
            *place = trial;
        else
            trials.insert(place, trial);
        m_request.onChange(m_tuning);
    }

    void reportProgress() const
    {
        m_request.onProgress({Progress::Stage::Tuning, static_cast<int>(m_tuning.trials.size()),
            static_cast<int>(m_tuning.space.count())});
    }

    void resume()
    {
        if (!m_request.asked.tuning.startsAfresh)
            m_tuning.trials = m_journal.read(m_tuning.space);
        if (!m_tuning.trials.isEmpty())
            m_tuning.findings << makeFinding(FindingId::TuneResumed, {QString::number(m_tuning.trials.size())});
        m_request.onChange(m_tuning);
    }

    // Chooses settings that are not in the batch. Once the budget is spent, only a search's first batch gets any.
    [[nodiscard]] QList<qint64> chooseMore() const
    {
        // On the emulator, twice the cores keep them busy while the slowest setting of a batch ends. With a GPU, the
        // checks of the batch before do that.
        const qsizetype cores = QThread::idealThreadCount();
        const qsizetype count = m_isEmulated ? 2 * cores : std::max<qsizetype>(cores, 4);
        return nextSettings(m_tuning, m_deadline.hasExpired() && !m_batch.isEmpty() ? 0 : count, m_batch);
    }

    [[nodiscard]] QList<qint64> widenBatch()
    {
        QList<qint64> more = chooseMore();
        std::ranges::sort(m_batch << more);
        return more;
    }

    void tryAll()
    {
        do {
            reportProgress();
            const QList<qint64> upcoming = chooseMore();
            if (m_isEmulated)
                checkOnEmulator(m_batch);
            else
                m_runner.time(m_batch, 1, upcoming, [this](const TuningTrial& trial) { record(trial); });
            m_journal.write(m_tuning);
            m_batch = upcoming;
        } while (!m_batch.isEmpty() && !m_deadline.hasExpired() && !isInterrupted());
        reportProgress();
    }

    // The search's size and checks are those that every correct setting has passed.
    void checkOnEmulator(const QList<qint64>& batch)
    {
        m_runner.check(batch, [this](const TrialRunner::Checked& checked) {
            if (checked.trial.verdict == TrialVerdict::Correct) {
                Checks& all = m_tuning.checks ? *m_tuning.checks : m_tuning.checks.emplace(checked.checks);
                all.sizes.removeIf([&](qint64 size) { return !checked.checks.sizes.contains(size); });
                qint64& size = m_tuning.conditions.sweep.sizes.first();
                size = std::min(size, checked.largestSize.value_or(size));
                all.emulator = std::min(all.emulator, checked.checks.emulator);
                all.orders = std::min(all.orders, checked.checks.orders);
            }
            for (const Finding& note : checked.notes)
                if (note.id == FindingId::CpuSeriesTooSlow || note.id == FindingId::UpdateWithinTolerance
                    || note.id.has(FindingTag::MemoryShort))
                    if (!hasFinding(m_tuning.findings, note.id))
                        m_tuning.findings << note;
            record(checked.trial);
        });
    }

    void conclude()
    {
        if (!m_isEmulated && !isInterrupted())
            chooseBest();
        if (isInterrupted())
            return;
        if (std::ranges::count(m_tuning.trials, TrialVerdict::Correct, &TuningTrial::verdict) == 0)
            m_tuning.findings.prepend(makeFinding(FindingId::TuneNoneCorrect));
        else if (m_isEmulated)
            m_tuning.findings << makeFinding(FindingId::TuneNotTimed);
        if (m_tuning.trials.size() == m_tuning.space.count()) {
            m_journal.remove();
            return;
        }
        m_journal.write(m_tuning);
        m_tuning.findings << makeFinding(FindingId::TuneBudgetSpent,
            {QString::number(m_tuning.trials.size()), QString::number(m_tuning.space.count())});
    }

    void retimeLeaders()
    {
        m_request.onProgress({Progress::Stage::TimingLeaders});
        const QList<TuningTrial> timed = timedTrials(m_tuning);
        QList<qint64> leaders;
        for (const TuningTrial& trial : timed.mid(0, mostLeaders))
            if (trial.timing->median <= timed.first().timing->median * (1 + leaderMargin))
                leaders << trial.setting;
        m_runner.time(leaders, leaderRounds, {}, [this](TuningTrial trial) {
            trial.wasRetimed = true;
            record(trial);
        });
    }

    // A race can give right answers by luck, and leaving out a barrier is a sure way to be the fastest.
    void chooseBest()
    {
        std::optional<Finding> fault;
        for (int attempt = 0; attempt < mostWinnersChecked && !m_tuning.best && !isInterrupted(); ++attempt) {
            QList<TuningTrial> timed = timedTrials(m_tuning);
            if (!timed.isEmpty() && !timed.first().wasRetimed)
                retimeLeaders();
            timed = timedTrials(m_tuning);
            const auto fastest = std::ranges::find(timed, true, &TuningTrial::wasRetimed);
            if (fastest == timed.end())
                continue;
            m_request.onProgress({Progress::Stage::SeekingRaces});
            m_runner.check({fastest->setting}, [&](const TrialRunner::Checked& checked) {
                if (checked.trial.verdict == TrialVerdict::Correct) {
                    m_tuning.best = fastest->setting;
                    m_tuning.ties = tiesWith(*fastest, m_tuning.trials);
                    m_tuning.checks = checked.checks;
                    m_tuning.findings << checked.notes;
                } else {
                    fault = checked.trial.cause;
                    record(checked.trial);
                }
            });
        }
        if (fault && !m_tuning.best) // it is in the code, then, and not in one setting
            m_tuning.findings.prepend(*fault);
    }

    const SearchRequest& m_request;
    Tuning m_tuning;
    const bool m_isEmulated;
    const Journal m_journal;
    TrialRunner m_runner;
    const QDeadlineTimer m_deadline{m_request.asked.tuning.budget};
    QList<qint64> m_batch; // the settings to try next
};

} // namespace

Tuning searchSettings(const SearchRequest& request)
{
    return Search(request).run();
}

} // namespace warpdesk
