#include "tests/support/support.h"

#include "core/base/files.h"
#include "core/base/locations.h"
#include "core/machine/discovery.h"
#include "core/project/harness_cache.h"

#include <QSettings>

namespace warpdesk::test {

void waitUntil(const std::function<bool()>& condition)
{
    QEventLoop loop;
    QTimer poll;
    const QDeadlineTimer deadline(patienceMilliseconds);
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (deadline.hasExpired())
            qFatal("Gave up waiting");
        if (condition())
            loop.quit();
    });
    poll.start(5);
    loop.exec();
}

Sandbox::Sandbox(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM",
        qEnvironmentVariable("WARPDESK_TEST_PLATFORM", platform::isWindows ? "windows" : "offscreen").toLatin1());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Qt allows five minutes for all rows of a test together, which those that compile many programs come close to.
    qputenv("QTEST_FUNCTION_TIMEOUT", qEnvironmentVariable("QTEST_FUNCTION_TIMEOUT", "900000").toLatin1());
    if (platform::isWindows) // or with no console, the results would go to a debugger
        qputenv("QT_FORCE_STDERR_LOGGING", "1");
    setVariable("XDG_CONFIG_HOME", m_home.filePath("config"));
    setVariable("XDG_CACHE_HOME", m_home.filePath("ca che, $HOME 缓存")); // all of which trouble nvcc
    setVariable("XDG_DATA_HOME", m_home.filePath("my data"));
    setVariable("XDG_RUNTIME_DIR", m_home.path());
    setVariable("APPDATA", m_home.filePath("张三/AppData/Roaming"));
    setVariable("LOCALAPPDATA", m_home.filePath("张三/AppData/Local"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // which a test cannot fill in
    m_application.emplace(argc, argv);
    QLocale::setDefault(QLocale::English);
    // All tests share one cache of harness objects, so that each Profile's are compiled once.
    const QString sharedHarness = installedPath("tests/harness-cache");
    if (platform::traits.hasEmulatorCompiler && QDir().mkpath(sharedHarness) && QDir().mkpath(cacheFolder()))
        QFile::link(sharedHarness, harnessCacheFolder());
}

ScopedVariable::ScopedVariable(const char* name, const std::optional<QString>& value)
    : m_name(name)
    , m_before(LocalSystem().variable(name))
{
    setVariable(name, value);
}

ScopedVariable::~ScopedVariable()
{
    setVariable(m_name, m_before);
}

FakeDriver::FakeDriver(const QString& mode)
    : m_libraries(platform::isWindows ? "PATH" : "LD_LIBRARY_PATH",
        installedPath("tests/fake-driver") + (platform::isWindows ? ';' + qEnvironmentVariable("PATH") : QString()))
    , m_mode("FAKE_DRIVER", mode)
{
}

FakeConda::FakeConda(const QString& mode)
    : m_toolkit("FAKE_CONDA_TOOLKIT", thisMachine().toolkits.value(0).folder())
    , m_searchPath("PATH", installedPath("tests/fake-conda") + ':' + qEnvironmentVariable("PATH"))
    , m_mode("FAKE_CONDA", mode)
{
}

CommandOutput runPatiently(const Command& command)
{
    return runToEnd(command, std::chrono::milliseconds(patienceMilliseconds));
}

bool runsEverything()
{
    return qEnvironmentVariableIsSet("WARPDESK_FULL_TESTS");
}

void startWarpdesk(QProcess& process, const QStringList& arguments, const QString& folder)
{
    QProcessEnvironment noDisplay = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        noDisplay.remove(name);
    process.setProcessEnvironment(noDisplay);
    process.setWorkingDirectory(folder);
    process.start(installedPath(platform::isWindows ? "warpdesk.com" : "bin/warpdesk"), arguments);
}

CommandResult callWarpdesk(const QStringList& arguments, const QString& folder)
{
    QProcess process;
    startWarpdesk(process, arguments, folder);
    process.waitForFinished(patienceMilliseconds);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

const Machine& thisMachine()
{
    static const Machine machine = discoverMachine(LocalSystem());
    return machine;
}

bool lessonsHaveGpuCode()
{
    return !describeBenchProgram(builtInLessonsProgram()).program.cudaVersion.isNull();
}

QString faultyLessons()
{
    return installedPath(programFile("tests/faulty-lessons"));
}

QString faultyKernels()
{
    return installedPath("tests/faulty-kernels");
}

QByteArray sample(const QString& name)
{
    return readFile(installedPath("tests/samples/" + name));
}

void forgetSettings()
{
    QSettings(settingsFile(), QSettings::IniFormat).clear();
}

RunRequest requestFor(const QString& program, const QString& lesson, const QString& sizes)
{
    const BenchProgram bench = describeBenchProgram(program);
    return {{program}, bench.lesson(lesson), makeSweep(bench.lesson(lesson), sizes, {}), thisMachine(), {},
        thisMachine().gpus.isEmpty() ? std::nullopt : std::optional(0)};
}

RunRequest emulatedRequestFor(BuildType type, const QString& lesson, const QString& sizes)
{
    RunRequest request = requestFor(builtInProgramFor(builtInLessonsProgram(), type), lesson, sizes);
    request.profile.type = type;
    request.device.reset();
    return request;
}

QString awkwardSizes(const Lesson& lesson)
{
    if (lesson.smallestPowerOfTwo != 0) // one for each kind of first pass
        return "16, 32, 64";
    if (isSide(lesson.sizeUnit))
        return "1, 2, 31, 33, 68, 128, 129";
    return lesson.sizeUnit == SizeUnit::Microseconds ? "1, 31" : "1, 2, 3, 31, 33, 255, 257, 1025, 16385, 32771";
}

WorkRequest asLesson(const RunRequest& run)
{
    WorkRequest work{{}, Task::Run, run.profile.type, Profiles{run.profile, run.profile}, run.machine, run.device};
    work.options = run.options;
    work.lesson = {run.lesson, run.sweep, run.program.program};
    return work;
}

Run runJob(const WorkRequest& request)
{
    WorkJob job(request);
    job.start();
    waitUntil([&job] { return job.outcome() != Outcome::Running; });
    return job.result().run.value();
}

Run runJob(const RunRequest& request)
{
    return runJob(asLesson(request));
}

QStringList idsOf(const QList<Finding>& findings)
{
    QStringList ids;
    for (const Finding& finding : findings)
        ids << finding.id.toString();
    return ids;
}

Timing timingOf(const Run& run, const QString& series)
{
    const auto point = std::ranges::find(run.points, series, &Point::series);
    return point != run.points.end() ? point->timing.value_or(Timing{}) : Timing{};
}

QString makeProject(const QTemporaryDir& parent, const QString& name, const QStringList& options)
{
    if (const CommandResult made = callWarpdesk(QStringList{"new", name} + options, parent.path()); made.exitCode != 0)
        qFatal("%s", qPrintable(made.messages));
    return QFileInfo(parent.filePath(name)).canonicalFilePath();
}

void replaceIn(const QString& path, const QByteArray& from, const QByteArray& to)
{
    QByteArray contents = readFile(path);
    if (!contents.contains(from))
        qFatal("%s has no %s", qPrintable(path), from.constData());
    writeFile(path, contents.replace(from, to));
}

} // namespace warpdesk::test
