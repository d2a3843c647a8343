#include "core/doctor/catalogue.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/base/units.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype longestEvidence = 400;

struct Entry {
    QString id;
    Severity severity = Severity::Blocker;
    std::optional<QString> pattern; // its groups become the arguments
    QString seen;
    QString why;
    QString remedy;
    std::optional<Fix> fix;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("severity", self.severity);
        field("pattern", self.pattern);
        field("seen", self.seen);
        field("why", self.why);
        field("remedy", self.remedy);
        field("fix", self.fix);
    }
};

const QList<Entry>& entries()
{
    static const auto all = json::read<QList<Entry>>(json::resourceValue(":/findings.json", "findings"))
        + json::read<QList<Entry>>(json::resourceValue(":/kernels/emulator/findings.json", "findings"));
    return all;
}

struct Signature {
    QString id;
    QRegularExpression pattern;
};

// Compiled once: a sweep asks for an explanation at every size that it skips.
const QList<Signature>& signatures()
{
    static const QList<Signature> all = [] {
        QList<Signature> compiled;
        for (const Entry& entry : entries())
            if (entry.pattern)
                compiled << Signature{entry.id, QRegularExpression(*entry.pattern)};
        return compiled;
    }();
    return all;
}

const Entry* findEntry(const QString& id)
{
    const auto entry = std::ranges::find(entries(), id, &Entry::id);
    return entry == entries().end() ? nullptr : &*entry;
}

// Fills {1}, {1:count} and {1:bytes} in one pass, so that braces in an argument stay text.
QString fill(const QString& source, const QStringList& arguments)
{
    static const QRegularExpression placeholder(R"(\{([1-9])(?::(count|bytes))?\})");
    const QString text = translateResource(source);
    QString filled;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(text)) {
        QString argument = arguments.value(match.captured(1).toInt() - 1);
        if (match.captured(2) == "count")
            argument = formatExactCount(argument.toLongLong());
        else if (match.captured(2) == "bytes")
            argument = formatValue(argument.toDouble(), Unit::Bytes);
        filled += text.mid(copied, match.capturedStart() - copied) + argument;
        copied = match.capturedEnd();
    }
    return filled + text.mid(copied);
}

QString lineAround(const QString& log, qsizetype position)
{
    const qsizetype start = log.lastIndexOf('\n', position) + 1;
    const qsizetype shownFrom = std::max(start, position - longestEvidence / 2);
    return log.mid(shownFrom, longestEvidence).section('\n', 0, 0).trimmed();
}

} // namespace

Finding makeFinding(const QString& id, const QStringList& arguments, const QString& evidence)
{
    const Entry* entry = findEntry(id);
    return {id, entry != nullptr ? entry->severity : Severity::Blocker, arguments, evidence};
}

Advice adviceFor(const Finding& finding)
{
    const Entry* entry = findEntry(finding.id);
    if (entry == nullptr) // from a newer Warpdesk, or from the user's own program
        return {(QStringList{finding.id} + finding.arguments).join(' '), {}, {}};
    return {fill(entry->seen, finding.arguments), fill(entry->why, finding.arguments),
        fill(entry->remedy, finding.arguments), entry->fix.value_or(Fix::None)};
}

QStringList knownFindingIds()
{
    QStringList ids;
    for (const Entry& entry : entries())
        ids << entry.id;
    return ids;
}

QList<Finding> explainLog(const QString& log)
{
    QList<Finding> findings;
    for (const auto& [id, pattern] : signatures()) // the catalogue lists causes before their effects
        if (const QRegularExpressionMatch match = pattern.match(log); match.hasMatch())
            findings << makeFinding(id, match.capturedTexts().mid(1), lineAround(log, match.capturedStart()));
    return findings;
}

QString findingsAsText(const QList<Finding>& findings)
{
    const QStringList labels{Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Problem")};
    QString text;
    for (const Finding& finding : findings) {
        const Advice advice = adviceFor(finding);
        QStringList lines{
            QString("%1: %2 [%3]").arg(labels[static_cast<int>(finding.severity)], advice.seen, finding.id),
            finding.evidence.isEmpty() ? QString() : "> " + finding.evidence, advice.why, advice.remedy};
        lines.removeAll(QString());
        text += lines.join("\n  ") + '\n';
    }
    return text;
}

QJsonArray findingsAsJson(const QList<Finding>& findings)
{
    QJsonArray array;
    for (const Finding& finding : findings) {
        const Advice advice = adviceFor(finding);
        QJsonObject object = json::write(finding).toObject();
        object["seen"] = advice.seen;
        object["why"] = advice.why;
        object["remedy"] = advice.remedy;
        array.append(object);
    }
    return array;
}

} // namespace warpdesk
