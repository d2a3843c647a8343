#include "core/findings/catalogue.h"

#include "core/base/command.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/findings/catalogue_data.h"
#include "core/findings/pasted_text.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

QString placeholderValue(const QRegularExpressionMatch& placeholder, const Finding& finding)
{
    if (placeholder.hasCaptured(3))
        return finding.fact(parseName<Fact>(placeholder.captured(3))).value_or(QString());
    const QString argument = finding.arguments.value(placeholder.captured(1).toInt() - 1);
    if (placeholder.captured(2) == "count")
        return formatExactCount(argument.toLongLong());
    if (placeholder.captured(2) == "pasted")
        return describePastedText(argument);
    static const QMap<QString, Unit> units{{"bytes", Unit::Bytes}, {"time", Unit::Time}, {"share", Unit::Share}};
    const auto unit = units.constFind(placeholder.captured(2));
    return unit != units.end() ? formatValue(argument.toDouble(), *unit) : argument;
}

// Fills {1}, {1:count} and the like, and {fact}, in one pass, so that braces in a value stay text.
QString fill(const QString& text, const Finding& finding, const std::function<QString(QString)>& quote)
{
    static const QRegularExpression placeholder(R"(\{(?:([1-9])(?::(count|bytes|time|share|pasted))?|([a-z-]+))\})");
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(text)) {
        filled += text.mid(copied, match.capturedStart() - copied) + quote(placeholderValue(match, finding));
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

QString commandLine(const QString& source, const Finding& finding)
{
    return fill(source, finding, [&](QString word) {
        return finding.fact(Fact::Windows) ? '"' + word.replace('/', '\\') + '"' : joinForShell({word}, Shell::Posix);
    });
}

Advice adviceIn(const std::function<QString(QString)>& language, const Finding& finding)
{
    const auto sentence = [&](const QString& source) { return fill(language(source), finding, std::identity()); };
    const catalogue::Entry* entry = catalogue::find(finding.id);
    if (entry == nullptr) // from a newer Warpdesk, or from the user's own program
        return {(QStringList{finding.id.toString()} + finding.arguments).join(' '), {}, {}};
    const bool isExact = !finding.arguments.isEmpty() && !entry->seenExactly.isEmpty();
    Advice advice{sentence(isExact ? entry->seenExactly : entry->seen), sentence(entry->why), sentence(entry->remedy),
        {}, entry->fix};
    for (const catalogue::Remedy& remedy : catalogue::remedies())
        if (remedy.suits(finding))
            return {advice.seen, advice.why, sentence(remedy.text), commandLine(remedy.command, finding), remedy.fix};
    return advice;
}

} // namespace

Finding makeFinding(const FindingId& id, const QStringList& arguments, const QString& evidence)
{
    const catalogue::Entry* entry = catalogue::find(id);
    return {id, entry != nullptr ? entry->severity : Severity::Blocker, arguments, evidence};
}

Finding findingFromEvent(const QJsonObject& fields)
{
    return makeFinding(json::read<FindingId>(fields["id"]), json::read<QStringList>(fields["arguments"]),
        json::read<QString>(fields["evidence"]));
}

Finding atMost(Severity severity, Finding finding)
{
    finding.severity = std::min(finding.severity, severity);
    return finding;
}

Advice adviceFor(const Finding& finding)
{
    return adviceIn(translateResource, finding);
}

QString severityLabel(Severity severity)
{
    switch (severity) {
    case Severity::Note:
        return Tr::tr("Note");
    case Severity::Warning:
        return Tr::tr("Warning");
    case Severity::Blocker:
        return Tr::tr("Problem");
    }
    Q_UNREACHABLE();
}

QList<Finding> withoutRepeats(QList<Finding> findings, const QString& shown)
{
    for (Finding& finding : findings)
        if (shown.contains(finding.evidence))
            finding.evidence.clear();
    return findings;
}

QString findingsAsText(const QList<Finding>& findings)
{
    QString text;
    for (const Finding& finding : findings) {
        const Advice advice = adviceFor(finding);
        QStringList lines{
            QString("%1: %2 [%3]").arg(severityLabel(finding.severity), advice.seen, finding.id.toString()),
            finding.evidence.isEmpty() ? QString() : "> " + finding.evidence, advice.why, advice.remedy,
            advice.command.isEmpty() ? QString() : "    " + advice.command};
        lines.removeAll(QString());
        text += lines.join("\n  ") + '\n';
    }
    return text;
}

QJsonArray findingsAsJson(const QList<Finding>& findings)
{
    QJsonArray array;
    for (const Finding& finding : findings) {
        const Advice advice = adviceIn(std::identity(), finding); // JSON stays in English
        QJsonObject object = json::write(finding).toObject();
        object["seen"] = advice.seen;
        object["why"] = advice.why;
        object["remedy"] = advice.remedy;
        if (!advice.command.isEmpty())
            object["command"] = advice.command;
        array.append(object);
    }
    return array;
}

} // namespace warpdesk
