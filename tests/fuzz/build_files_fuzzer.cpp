// One file of a sample project, through the plans of upgrade and add-cuda. No plan is applied and no tool is started.
// The input's first line is that file's path within tests/samples/projects.

#include "core/base/files.h"
#include "core/findings/catalogue.h"
#include "core/retrofit/change_plan.h"
#include "core/retrofit/text_file.h"
#include "tests/fuzz/mutators.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace warpdesk::fuzz {
namespace {

// How far inside the temporary folder the projects lie, so that no “..” leads out of it.
constexpr int depth = 12;
// Holds what make would print for the project.
constexpr const char* traceName = "trace.txt";

using Files = QMap<QString, QByteArray>;

Files sampleFiles()
{
    Files files{
        {"vs-xml-solution/all.slnx",
            "<Solution>\n <Configurations>\n  <Platform Name=\"x86\" />\n </Configurations>\n"
            " <Project Path=\"../vs2013-win32-pch/demo.vcxproj\">\n  <Platform Project=\"Win32\" />\n </Project>\n"
            "</Solution>\n"},
        {"make-wildcard/cuda.mk",
            "CUDA ?= /usr/local/cuda-8.0\nARCH = 30\nifeq ($(CUDA_VERSION),8)\nSMS = 20 35\nendif\nfill.o: fill.cu\n"
            "\t$(CUDA)/bin/nvcc -std=c++11 -arch=sm_$(ARCH) \\\n\t-gencode arch=compute_20,code=\\\"sm_20,sm_21\\\" "
            "$<\n"},
        {QString("make-wildcard/") + traceName,
            "make: Entering directory 'src'\nmake: Leaving directory 'src'\n"
            "Makefile:20: update target 'cube.o' due to: src/cube.cpp\ng++ -Isrc -DA=1 -c src/cube.cpp -o cube.o\n"
            "Makefile:15: update target 'demo' due to: cube.o\nccache g++ cube.o -o demo && echo \"done\"\n"},
    };
    const QDir samples(repositoryPath("tests/samples/projects"));
    for (QDirIterator below(samples.path(), QDir::Files, QDirIterator::Subdirectories); below.hasNext();) {
        const QString path = below.next();
        files[samples.relativeFilePath(path)] = readFile(path);
    }
    return files;
}

QString placeOf(const QString& name)
{
    return workFolder() + QString("/in").repeated(depth) + '/' + name;
}

// Without writeFile's wait for the disk.
void put(const QString& path, const QByteArray& contents)
{
    makeFolder(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(path));
}

Files setUpProjects()
{
    const Files files = sampleFiles();
    for (auto file = files.begin(); file != files.end(); ++file)
        put(placeOf(file.key()), file.value());
    // The planner looks for it on PATH.
    put(workFolder() + "/make", {});
    QFile::setPermissions(workFolder() + "/make", QFile::ReadOwner | QFile::ExeOwner);
    return files;
}

// The planners read the files that a Visual Studio project or a trace names, wherever those are.
bool mayLeadOutside(const QString& name, const QByteArray& contents)
{
    static const QRegularExpression absolute(
        R"((\A|[\s"'`])[/\\](?![>\r\n])|%(2[ef0]|5c|0)|&#)", QRegularExpression::CaseInsensitiveOption);
    const QString text = textOf(contents);
    return text.count("..") >= depth / 2
        || ((name.startsWith("vs") || name.endsWith(traceName)) && text.contains(absolute));
}

// CMake always finds one program. make prints the trace, and links the example once that has been written.
CommandOutput answerAsTool(const Command& command)
{
    const QDir folder(command.workingFolder);
    if (command.program == "make") {
        QByteArray trace = readFile(folder.filePath(traceName));
        if (folder.exists("demo_cuda"))
            trace.replace("-o demo", "-o demo demo_cuda/gpu_add_cu.o -lcudart");
        put(command.outputFile, trace);
    } else if (const qsizetype option = command.arguments.indexOf("-B"); option >= 0) {
        const QString reply = command.arguments[option + 1] + "/.cmake/api/v1/reply/";
        put(reply + "codemodel-v2-0.json", R"({"configurations": [{"targets": [{"jsonFile": "demo.json"}]}]})");
        put(reply + "demo.json", R"({"name": "demo", "type": "EXECUTABLE", "sources": [{"path": "main.cpp"}]})");
    }
    return {};
}

bool isXml(const std::optional<Contents>& contents)
{
    QXmlStreamReader reader(contents.value_or(Contents()).bytes);
    while (!reader.atEnd())
        reader.readNext();
    return !reader.hasError();
}

void plan(Action action, const QString& project)
{
    ChangeRequest request{action, project};
    request.machine.toolkits
        = {{"/cuda/bin/nvcc", QVersionNumber(13, 2, 51), {{{7, 5}}, {{8, 6}}, {{9, 0}}}, "/cuda/lib64"}};
    request.machine.cmake = {"cmake", QVersionNumber(4, 0)};
    try {
        const ChangePlan made = planChange(request);
        discard(findingsAsText(made.findings));
        discard(unifiedDiff(made.changes));
        for (const FileChange& change : made.changes)
            if (change.path.contains(QRegularExpression(R"(\.(vcxproj|slnx))")) && isXml(change.before)
                && !isXml(change.after))
                qFatal("%s is no longer XML:\n%s", qPrintable(change.path), unifiedDiff({change}).constData());
    } catch (const InputError&) {
    }
}

} // namespace

QByteArrayList seeds()
{
    static const QRegularExpression other(R"(\.(cpp|h|md)\z)");
    const Files files = sampleFiles();
    QByteArrayList inputs;
    for (auto file = files.begin(); file != files.end(); ++file)
        if (!file.key().contains(other))
            inputs << file.key().toUtf8() + '\n' + file.value();
    return inputs;
}

QByteArray mutate(const QByteArray& input, QRandomGenerator& random)
{
    const qsizetype start = input.indexOf('\n') + 1;
    return input.left(start) + mutateText(input.mid(start), random);
}

void exercise(const QByteArray& input)
{
    static const Files samples = setUpProjects();
    const qsizetype start = input.indexOf('\n') + 1;
    const QString name = QString::fromUtf8(input.left(start)).trimmed();
    if (!samples.contains(name) || mayLeadOutside(name, input.mid(start)))
        return;
    answerCommand = answerAsTool;
    put(placeOf(name), input.mid(start));
    for (const Action action : {Action::Upgrade, Action::AddCuda})
        plan(action, placeOf(name.contains(".sln") ? name : name.section('/', 0, 0)));
    put(placeOf(name), samples[name]);
}

} // namespace warpdesk::fuzz
