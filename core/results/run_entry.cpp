#include "core/results/run_entry.h"

#include "core/base/tr.h"
#include "core/run/lesson_text.h"
#include "core/run/verdict.h"

#include <QRegularExpression>

namespace warpdesk {

QString RunEntry::label(const QString& series) const
{
    const Series* known = findSeries(run, series);
    QStringList caveats;
    if (run.origin == Origin::Recorded)
        caveats << Tr::tr("recorded");
    if (run.emulates(known != nullptr ? known->role : Role::Kernel))
        caveats << Tr::tr("emulated");
    if (run.buildType() == BuildType::Debug && name.compare(buildTypeLabel(BuildType::Debug), Qt::CaseInsensitive) != 0)
        caveats << buildTypeLabel(BuildType::Debug);
    if (verdictOf(run) == RunVerdict::Wrong)
        caveats << verdictLabel(run);
    else if (run.outcome != Outcome::Completed)
        caveats << Tr::tr("incomplete");
    return caveats.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, caveats.join(", "));
}

QString RunEntry::exportedName() const
{
    if (!run.name.isEmpty() || isNamedAfterFile)
        return name;
    const QString subject = run.project.isEmpty() ? run.lesson.id : run.project;
    return subject + ' ' + run.started.toUTC().toString(Qt::ISODate);
}

RunEntry RunEntry::withShortName() const
{
    constexpr std::size_t longest = 48;
    RunEntry shortened = *this;
    if (std::u32string letters = name.toStdU32String(); letters.size() > longest)
        shortened.name = QString::fromStdU32String(letters.replace(longest / 2, letters.size() - longest + 1, U"…"));
    return shortened;
}

RunEntry entryFor(const Run& run, const QString& path)
{
    if (run.origin == Origin::Recorded && run.name.isEmpty()) {
        const QString name = run.sweep.variesBlockSize() ? Tr::tr("%1 by block size, H100") : Tr::tr("%1, H100");
        return {run, name.arg(subjectOf(run)), path, RunEntry::Provenance::Recorded};
    }
    const QString time = QLocale().toString(run.started.toLocalTime(), Tr::tr("d MMM HH:mm:ss"));
    return {run, run.name.isEmpty() ? Tr::tr("%1, %2").arg(subjectOf(run), time) : run.name, path};
}

QString checkedRunName(const QString& typed)
{
    static const QRegularExpression control(R"(\p{Cc})");
    const QString name = typed.trimmed();
    if (name.size() > longestRunName || name.contains(control))
        throw InputError(Tr::tr("A Run's name is one line of at most %1 characters.").arg(longestRunName));
    return name;
}

QString subjectOf(const Run& run)
{
    return run.project.isEmpty() ? lessonText(run.lesson.id).title : run.project;
}

QString hardwareOf(const Run& run)
{
    QString hardware = run.gpu() != nullptr ? run.gpu()->name : run.machine.cpu.name;
    if (run.origin == Origin::Emulated)
        hardware = Tr::tr("CPU emulator");
    return run.host.isEmpty() ? hardware : Tr::tr("%1 on %2").arg(hardware, run.host);
}

const Series* findSeries(const Run& run, const QString& id)
{
    const auto series = std::ranges::find(run.lesson.series, id, &Series::id);
    return series != run.lesson.series.end() ? &*series : nullptr;
}

} // namespace warpdesk
