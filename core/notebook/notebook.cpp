#include "core/notebook/notebook.h"

#include "core/base/files.h"
#include "core/base/output_kind.h"
#include "core/base/tr.h"
#include "core/findings/catalogue_data.h"
#include "core/notebook/portable_build.h"
#include "core/run/lesson_text.h"
#include "core/run/plausibility.h"
#include "core/run/run_file.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace warpdesk {
namespace {

constexpr json::Format notebookFormat{"warpdesk-notebook", 1};
constexpr qsizetype mostBytesInCell = 100'000;
constexpr qsizetype mostSourceCells = 40;

// A JSON list, string or number is Python too, so the user's text stays text.
QString asPython(const QJsonValue& value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QString asMarkdown(const QString& text)
{
    static const QRegularExpression special(R"([\\`*_\[\]<>&#$|~!])");
    return text.simplified().replace(special, R"(\\0)");
}

// The cell that writes a source file. There is none for a file that a Python string would not hold as it is.
std::optional<QString> cellFor(const SourceFile& file)
{
    static const QRegularExpression unfit(R"('''|[\x00-\x08\x0b-\x1f\x{85}\x{2028}\x{2029}])");
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = QString(decoder(file.contents)).replace("\r\n", "\n");
    if (decoder.hasError() || text.size() > mostBytesInCell || text.contains(unfit))
        return std::nullopt;
    if (!text.endsWith('\n'))
        text += '\n';
    return "# After an edit, run this cell again.\nsteps.write(" + asPython(file.path) + ", r'''\n" + text + "''')";
}

// The modules as one text, with no imports of each other.
QString pythonCode()
{
    static const QRegularExpression ownImport(R"(\nfrom (machine|plot|record) import .*)");
    QStringList modules;
    for (const char* name : {"machine", "plot", "record", "steps"})
        modules << QString::fromUtf8(readFile(QString(":/notebook/%1.py").arg(name))).remove(ownImport);
    return modules.join("\n\n");
}

// The entries whose ids the programs or the Python can give.
QJsonObject catalogueFor(const PortableBuild& build)
{
    QByteArray code = pythonCode().toUtf8() + R"("sanitizer-memcheck" "sanitizer-racecheck" "sanitizer-synccheck")"
        + R"("sanitizer-initcheck")";
    for (const SourceFile& file : build.files)
        if (file.path.startsWith("harness/") || file.path.startsWith("lessons/"))
            code += file.contents;
    for (const Finding& note : build.notes)
        code += '"' + note.id.toString().toUtf8() + '"';
    QJsonObject entries;
    for (const catalogue::Entry& entry : catalogue::entries())
        if (const QString id = entry.id.toString(); code.contains('"' + id.toUtf8() + '"'))
            entries[id] = QJsonObject{{"severity", nameOf(entry.severity)}, {"tags", json::write(entry.tags)},
                {"seen", entry.seen}, {"seenExactly", entry.seenExactly}, {"why", entry.why}, {"remedy", entry.remedy}};
    return entries;
}

// What is known of the Run beforehand. Null for a program that reports no times.
QJsonValue startOfRun(const WorkRequest& request, const PortableBuild& build)
{
    if (!request.lesson && request.project.kind() != ProgramKind::Bench)
        return {};
    Run run;
    run.device = request.device;
    run.profile = request.askedProfile();
    run.program.flags = build.flags;
    run.findings = build.notes;
    run.project = request.lesson ? QString() : request.project.name();
    QJsonObject document = runDocument(run);
    document.remove("outcome");
    return document;
}

QString titleOf(const WorkRequest& request)
{
    return request.lesson ? untranslatedLessonText(request.lesson->lesson.id).title : request.project.name();
}

QJsonObject planFor(const WorkRequest& request, const PortableBuild& build, const QList<SourceFile>& packed)
{
    QJsonObject files;
    for (const SourceFile& file : packed) // qCompress gives an empty file no zlib stream
        files[file.path] = QString::fromLatin1(file.contents.isEmpty() ? "" : qCompress(file.contents).toBase64());
    QJsonObject settings;
    for (const SourceFile& file : build.settings)
        settings[file.path] = QString::fromUtf8(file.contents);
    QJsonObject labels;
    for (const Series& series : request.lesson ? request.lesson->lesson.series : QList<Series>())
        labels[series.id] = seriesText(request.lesson->lesson.id, series).label;
    GpuAttributes attributes;
    for (const GpuAttributes::Id id : GpuAttributes::allIds())
        attributes.values[id] = static_cast<int>(id);
    QJsonObject variables{{"CMAKE_POLICY_VERSION_MINIMUM", "3.5"}};
    if (request.isOwnCode() && request.type == BuildType::Release) // so that compute-sanitizer can name a line
        variables["NVCC_APPEND_FLAGS"] = "-lineinfo";
    const QByteArray input = request.input.text.toUtf8() + request.channels.inputBytes.value_or(QByteArray());
    if (input.size() > mostPortableBytes)
        throw InputError(Tr::tr("A notebook holds up to %1 MB of input.").arg(mostPortableBytes / 1'000'000));
    const auto timeout = request.options.timeout.value_or(std::chrono::milliseconds(0));
    return {{"name", notebookName(request)}, {"title", titleOf(request)}, {"folder", build.folder}, {"files", files},
        {"settings", settings}, {"scripts", json::write(build.scripts)}, {"ownSources", json::write(build.ownSources)},
        {"build", json::write(build.stages)}, {"variables", variables}, {"program", build.program},
        {"device", json::write(request.device)}, {"options", json::write(request.options.arguments())},
        {"input", QString::fromLatin1(input.toBase64())}, {"timeout", qint64{timeout.count() / 1000}},
        {"run", startOfRun(request, build)}, {"labels", labels}, {"attributes", attributes.toJson()},
        {"catalogue", catalogueFor(build)}};
}

QString runCall(const WorkRequest& request)
{
    const QList<QList<qint64>> shapes = parseShapes(request.input.sizes);
    const QJsonValue arguments = json::write(splitWords(request.input.arguments) + request.channels.arguments
        + (shapes.isEmpty() ? QStringList() : QStringList{"--shapes", formatShapes(shapes)}));
    if (!request.lesson && request.project.kind() != ProgramKind::Bench)
        return "steps.run(arguments=" + asPython(arguments) + ')';
    const Sweep sweep = request.lesson
        ? request.lesson->sweep
        : Sweep{parseCounts(shapes.isEmpty() ? request.input.sizes : QString(), largestAmount),
            parseCounts(request.input.blockSizes, largestAmount)};
    return QString("# An empty list leaves the choice to the program.\nsteps.run(sizes=%1, blocks=%2%3)")
        .arg(asPython(json::write(sweep.sizes)), asPython(json::write(sweep.blockSizes)),
            arguments.toArray().isEmpty() ? QString() : ", arguments=" + asPython(arguments));
}

class Cells {
public:
    void addText(const QString& markdown) { add({{"cell_type", "markdown"}, {"metadata", QJsonObject()}}, markdown); }
    void addCode(const QString& python, const QJsonObject& metadata = {})
    {
        add({{"cell_type", "code"}, {"metadata", metadata}, {"execution_count", QJsonValue()},
                {"outputs", QJsonArray()}},
            python);
    }

    [[nodiscard]] QByteArray notebook() const
    {
        // With these, Colab starts the notebook on a GPU.
        const QJsonObject metadata{{"accelerator", "GPU"}, {"colab", QJsonObject{{"gpuType", "T4"}}},
            {"kernelspec", QJsonObject{{"name", "python3"}, {"display_name", "Python 3"}, {"language", "python"}}},
            {"warpdesk", json::document({{"checksum", checksumOfCells(m_cells)}}, notebookFormat)}};
        return json::indented({{"nbformat", 4}, {"nbformat_minor", 4}, {"metadata", metadata}, {"cells", m_cells}});
    }

private:
    void add(QJsonObject cell, const QString& source)
    {
        cell["source"] = source;
        m_cells << cell;
    }

    QJsonArray m_cells;
};

} // namespace

QString notebookName(const WorkRequest& request)
{
    if (request.lesson)
        return request.lesson->lesson.id;
    return request.project.system ? request.project.name() : QFileInfo(request.project.path).completeBaseName();
}

QString describeSavedNotebook(const QString& path)
{
    return Tr::tr("Saved %1. Upload it at colab.research.google.com, and choose Runtime > Run all.").arg(path);
}

QByteArray makeNotebook(const WorkRequest& request)
{
    const PortableBuild build = planPortableBuild(request);
    QList<SourceFile> packed = build.files;
    QStringList sourceCells;
    for (const QString& path : build.ownSources.mid(0, mostSourceCells)) {
        const auto file = std::ranges::find(packed, path, &SourceFile::path);
        if (const std::optional<QString> cell = file != packed.end() ? cellFor(*file) : std::nullopt) {
            sourceCells << *cell;
            packed.erase(file);
        }
    }
    const QJsonObject plan = planFor(request, build, packed);

    Cells cells;
    cells.addText("# " + asMarkdown(titleOf(request))
        + "\n\nThis notebook builds CUDA code for the GPU that it finds, and runs and checks it. It downloads nothing."
          "\n\nIn Colab, choose **Runtime > Run all**. The first cell holds the Python that the others call.");
    cells.addCode("#@title Set-up\n" + pythonCode() + "\n\nsteps = Steps(json.loads(" + asPython(asPython(plan)) + "))",
        {{"cellView", "form"}, {"jupyter", QJsonObject{{"source_hidden", true}}}});
    cells.addText("## Find the GPU");
    cells.addCode("steps.find_gpu()");
    if (!sourceCells.isEmpty())
        cells.addText("## The code\n\nEach cell saves one file. You can edit them here.");
    for (const QString& cell : std::as_const(sourceCells))
        cells.addCode(cell);
    cells.addText("## Build");
    cells.addCode("steps.build()");
    cells.addText("## Run");
    cells.addCode(runCall(request));
    if (!plan["run"].isNull()) {
        cells.addText("## Plot");
        cells.addCode("steps.plot()");
        cells.addText("## Take the Run home\n\nOpen this file on Warpdesk's Results page for more plots, or to compare "
                      "it with other Runs.");
        cells.addCode("steps.offer_run()");
    }
    return cells.notebook();
}

} // namespace warpdesk
