#include "core/tune/tune_invocation.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace warpdesk {

bool offersTuning(const Project& project)
{
    return project.kind() == ProgramKind::Bench && project.manifest->starter.isEmpty();
}

TuneRequest makeTuneRequest(const WorkRequest& work, const TuneOptions& options)
{
    if (work.buildsHere)
        throw InputError(Tr::tr("Tuning builds each setting where it runs, so the other machine needs a CUDA toolkit "
                                "and build tools of its own. If it has them, load them with a set-up line, such as "
                                "“module load cuda”."));
    return {work, options};
}

Command tuneCommandFor(const TuneRequest& request, const std::optional<Remote>& remote)
{
    const TuneOptions& options = request.tuning;
    QStringList words{"tune", request.project.path};
    for (const Parameter& parameter : options.space.parameters) {
        const QString values = parameter.values.join(',');
        if (parameter.isBlock())
            words << "--blocks" << values;
        else
            words << "--define" << parameter.name + '=' + values;
    }
    if (!options.size.isEmpty())
        words << "--size" << options.size;
    if (!options.kernel.isEmpty())
        words << "--step" << options.kernel;
    if (options.budget != defaultTuningBudget)
        words << "--budget" << QString::number(std::chrono::ceil<std::chrono::seconds>(options.budget).count());
    // The project remembers the rest of the Profile.
    const bool hasOwnDefault = request.project.manifest && request.project.manifest->defaultType;
    if (!request.whyEmulated && (request.type != BuildType::Release || hasOwnDefault))
        words << "--type" << nameOf(request.type);
    if (request.device.value_or(0) != 0)
        words << "--device" << QString::number(*request.device);
    return {"warpdesk", remote ? words + commandLineOptions(*remote) : words};
}

QString suggestSetting(const QString& code)
{
    static const QRegularExpression definition(
        R"(^[ \t]*(?:#[ \t]*define|(?:static +)?constexpr +\w+)[ \t]+([A-Za-z_]\w*)[ \t=]+)"
        R"(([2-9]|[1-9]\d{1,3});?[ \t]*(?://.*)?\r?$)",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = definition.match(code);
    if (!match.hasMatch())
        return {};
    const int value = match.captured(2).toInt();
    return QString("%1=%2,%3,%4").arg(match.captured(1)).arg(value / 2).arg(value).arg(value * 2);
}

} // namespace warpdesk
