#include "core/doctor/checkup_report.h"

#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/doctor/checkup_words.h"
#include "core/findings/catalogue.h"

#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qsizetype mostOutputLines = 30;

QString asMarkdownText(QString text)
{
    static const QRegularExpression special(R"(([\\`*\[\]<>|~$@&]|(?<![\pL\pN])_|_(?![\pL\pN])))");
    return text.replace(special, R"(\\1)").simplified();
}

QString asCodeBlock(const QString& text)
{
    QString fence = "```";
    while (text.contains(fence))
        fence += '`';
    return fence + '\n' + text.trimmed() + '\n' + fence;
}

QStringList findingAsMarkdown(Finding finding, const Anonymiser& anonymise)
{
    std::ranges::transform(finding.arguments, finding.arguments.begin(), std::cref(anonymise));
    for (KnownFact& known : finding.facts)
        known.value = anonymise(known.value);
    const Advice advice = adviceFor(finding);
    QStringList blocks{QString("**%1: %2** (`%3`)")
                           .arg(severityLabel(finding.severity), asMarkdownText(advice.seen), finding.id.toString())};
    if (!finding.evidence.isEmpty())
        blocks << asCodeBlock(anonymise(finding.evidence));
    blocks << asMarkdownText(advice.why + ' ' + advice.remedy);
    if (!advice.command.isEmpty())
        blocks << asCodeBlock(advice.command);
    return blocks;
}

QString systemOf(const Machine& machine)
{
    QStringList parts{machine.system};
    if (machine.host.isWsl())
        parts << nameOf(machine.host.platform).toUpper();
    if (machine.host.isContainer)
        parts << Tr::tr("in a container");
    if (!machine.host.glibc.isNull())
        parts << "glibc " + machine.host.glibc.toString();
    return parts.join(", ");
}

QString inventoryOf(const Checkup& checkup, const std::function<QString(QString)>& showPath)
{
    QList<QStringList> rows;
    for (const Link link : allLinks)
        for (const Detail& detail : linkDetails(checkup, link))
            rows << (detail.path.isEmpty() ? QStringList{detail.name, detail.remark}
                                           : QStringList{detail.name, detail.remark, showPath(detail.path)});
    return alignColumns(rows);
}

} // namespace

QString checkupAsText(const Checkup& checkup)
{
    QList<QStringList> rows;
    for (const Link link : allLinks) {
        rows.append({linkTitle(link), healthLabel(checkup[link].health)});
        if (checkup[link].health >= Health::Good)
            rows.last() << linkSummary(checkup, link);
    }
    QStringList parts{alignColumns(rows), verdictOf(checkup) + '\n'};
    for (const Finding& finding : checkup.findings())
        parts << findingsAsText({finding});
    if (const QString inventory = inventoryOf(checkup, std::identity()); !inventory.isEmpty())
        parts << Tr::tr("What was found") + ":\n" + inventory;
    return parts.join('\n');
}

QJsonObject checkupAsJson(const Checkup& checkup)
{
    QJsonArray links;
    for (const Link link : allLinks) {
        const LinkState& state = checkup[link];
        QStringList ids;
        for (const Finding& finding : state.findings)
            ids << finding.id.toString();
        links.append(
            QJsonObject{{"link", nameOf(link)}, {"health", nameOf(state.health)}, {"findings", json::write(ids)},
                {"emulated", state.emulated}, {"commands", json::write(state.commands)}, {"output", state.output}});
    }
    return {{"health", nameOf(checkup.health())}, {"cancelled", checkup.cancelled}, {"links", links},
        {"findings", findingsAsJson(checkup.findings())},
        {"profile", checkup.profile.nvcc.isEmpty() ? QJsonValue() : json::write(checkup.profile)},
        {"machine", json::write(checkup.machine)}};
}

QString checkupAsMarkdown(const Checkup& checkup, const Anonymiser& anonymise)
{
    QStringList table{Tr::tr("| Link | State | Found |"), "|---|---|---|"};
    for (const Link link : allLinks)
        table << QString("| %1 | %2 | %3 |")
                     .arg(linkTitle(link), healthLabel(checkup[link].health),
                         asMarkdownText(linkSummary(checkup, link)));
    QStringList blocks{"## " + Tr::tr("CUDA check by Warpdesk %1").arg(WARPDESK_VERSION),
        asMarkdownText(systemOf(checkup.machine) + ". " + verdictOf(checkup)), table.join('\n')};
    for (const Finding& finding : checkup.findings())
        blocks << findingAsMarkdown(finding, anonymise);
    if (const QString inventory = inventoryOf(checkup, anonymise); !inventory.isEmpty())
        blocks << "### " + Tr::tr("What was found") << asCodeBlock(inventory);
    for (const Link link : {Link::TestBuild, Link::TestRun})
        if (const LinkState& state = checkup[link]; !state.commands.isEmpty())
            blocks << "### " + linkTitle(link)
                   << asCodeBlock(anonymise(
                          "$ " + state.commands.join("\n$ ") + '\n' + state.output.section('\n', 0, mostOutputLines)));
    blocks.removeAll(QString());
    return blocks.join("\n\n") + '\n';
}

} // namespace warpdesk
