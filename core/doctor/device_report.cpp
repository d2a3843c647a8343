#include "core/doctor/device_report.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/doctor/diagnose.h"
#include "core/findings/catalogue.h"
#include "core/machine/anonymiser.h"
#include "core/machine/gpu_fields.h"

namespace warpdesk {
namespace {

struct Section {
    QString title;
    QList<QStringList> rows;
};

QList<Section> sectionsOf(const Machine& machine)
{
    QList<Section> sections;
    for (const Gpu& gpu : machine.gpus) {
        Section section{Tr::tr("GPU %1: %2").arg(gpu.index).arg(gpu.name), {}};
        for (const GpuField& field : describeGpu(gpu, machine))
            section.rows.append({field.label, field.value, field.explanation});
        sections << section;
    }
    Section host{Tr::tr("The host"),
        {{Tr::tr("System"), machine.system},
            {Tr::tr("CPU"), machine.cpu.name, Tr::tr("Threads: %1").arg(machine.cpu.threads)}}};
    for (const Toolkit& toolkit : machine.toolkits)
        host.rows.append({Tr::tr("Toolkit"), toolkit.version.toString(), toolkit.nvcc});
    for (const HostCompiler& compiler : machine.hostCompilers)
        host.rows.append({Tr::tr("Host compiler"), titleOf(compiler), compiler.path});
    return sections << host;
}

QString asText(const Machine& machine)
{
    QStringList parts;
    if (const QList<Finding> findings = diagnose(machine); !findings.isEmpty())
        parts << findingsAsText(findings);
    for (const Section& section : sectionsOf(machine))
        parts << section.title + '\n' + QString(widthOf(section.title), '-') + '\n' + alignColumns(section.rows);
    return parts.join('\n');
}

QString asHtml(const Machine& machine)
{
    QString html = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>" + Tr::tr("GPUs").toHtmlEscaped()
        + "</title>\n<style>body{font-family:sans-serif;margin:2em}table{border-collapse:collapse}"
          "td{padding:.3em 1.5em .3em 0;border-bottom:1px solid "
          "#ddd}td:nth-child(3){color:#666}</style></head><body>\n";
    for (const Finding& finding : diagnose(machine)) {
        const Advice advice = adviceFor(finding);
        html += QString("<p><b>%1</b> %2 %3</p>\n")
                    .arg(advice.seen.toHtmlEscaped(), advice.why.toHtmlEscaped(), advice.remedy.toHtmlEscaped());
    }
    for (const Section& section : sectionsOf(machine)) {
        html += "<h2>" + section.title.toHtmlEscaped() + "</h2>\n<table>\n";
        for (const QStringList& row : section.rows) {
            html += "<tr>";
            for (const QString& cell : row)
                html += "<td>" + cell.toHtmlEscaped() + "</td>";
            html += "</tr>\n";
        }
        html += "</table>\n";
    }
    return html + "</body></html>\n";
}

QJsonObject asJson(const Machine& machine)
{
    QJsonArray gpus;
    for (const Gpu& gpu : machine.gpus) {
        QJsonObject object = json::write(gpu).toObject();
        const std::optional<Chip> chip = findChip(gpu.capability);
        object["architecture"] = chip ? chip->generation : "unknown";
        object["cores"] = json::write(gpu.cores());
        object["peakBytesPerSecond"] = json::write(gpu.peakBytesPerSecond());
        object["peakFp32Flops"] = json::write(gpu.peakFp32Flops());
        object["peakFp64Flops"] = json::write(gpu.peakFp64Flops());
        gpus.append(object);
    }
    QJsonObject report = json::write(machine).toObject();
    report["gpus"] = gpus;
    report["findings"] = findingsAsJson(diagnose(machine));
    return json::document(report, {"warpdesk-machine", 1});
}

} // namespace

QByteArray deviceReport(const Machine& machine, ReportFormat format)
{
    const Machine shown = Anonymiser(machine).inFields(machine);
    if (format == ReportFormat::Json)
        return json::indented(asJson(shown));
    return (format == ReportFormat::Html ? asHtml(shown) : asText(shown)).toUtf8();
}

ReportFormat reportFormatFor(const QString& path)
{
    const QList<std::pair<QString, ReportFormat>> formats{
        {"txt", ReportFormat::Text}, {"html", ReportFormat::Html}, {"json", ReportFormat::Json}};
    QStringList suffixes;
    for (const auto& [suffix, format] : formats)
        suffixes << suffix;
    return formats.at(indexOfSuffix(path, suffixes)).second;
}

} // namespace warpdesk
