#include "core/profile/target.h"

#include "core/base/input_error.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

void merge(QList<Target>& targets, const Target& added)
{
    const auto place = std::ranges::lower_bound(targets, added.architecture, {}, &Target::architecture);
    if (place == targets.end() || place->architecture != added.architecture) {
        targets.insert(place, added);
    } else {
        place->machineCode |= added.machineCode;
        place->ptx |= added.ptx;
    }
}

} // namespace

QString Target::toString() const
{
    if (machineCode && ptx)
        return architecture.toString();
    return architecture.toString() + (machineCode ? "-real" : "-virtual");
}

Target Target::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(\A(?:-{0,2}arch=|code=)?(sm_?|compute_?)?([1-9][0-9]?\.?[0-9][af]?)(-real|-virtual|\+ptx)?\z)");
    const QRegularExpressionMatch match = form.match(text.toLower());
    if (!match.hasMatch())
        throw InputError(
            Tr::tr("“%1” is not an architecture. Write it as 86, 8.6, sm_86 or compute_86,sm_86.").arg(text));
    const bool ptxOnly = match.captured(1).startsWith("compute") || match.captured(3) == "-virtual";
    return {Architecture::parse(match.captured(2)), !ptxOnly, ptxOnly || match.captured(3) != "-real"};
}

QList<Target> parseTargets(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;、"']+)");
    QList<Target> targets;
    // NFKC turns the full-width digits and commas of East Asian keyboards into plain ones.
    for (const QString& word : text.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts))
        merge(targets, Target::parse(word));
    return targets;
}

QString describeTargets(const QList<Target>& targets)
{
    QStringList names;
    for (const Target& target : targets)
        names << (target.machineCode ? "sm_" : "compute_") + target.architecture.toString();
    return names.join(", ");
}

QStringList targetFlags(const QList<Target>& targets)
{
    QStringList flags;
    for (const Target& target : targets) {
        const QString name = target.architecture.toString();
        if (target.machineCode)
            flags << QString("-gencode=arch=compute_%1,code=sm_%1").arg(name);
        if (target.ptx)
            flags << QString("-gencode=arch=compute_%1,code=compute_%1").arg(name);
    }
    return flags;
}

QList<Target> targetsInFlags(const QStringList& flags)
{
    static const QRegularExpression code(R"((?<!\w)(code[= ]|-arch[= ]sm_)(sm_|compute_)?([1-9][0-9]{1,2}[af]?)\b)");
    QList<Target> targets;
    for (const auto& match : code.globalMatch(flags.join(' ')))
        merge(targets,
            {Architecture::parse(match.captured(3)), match.captured(2) != "compute_", match.captured(2) != "sm_"});
    return targets;
}

} // namespace warpdesk
