#include "app/command_line.h"
#include "app/foreground.h"
#include "app/menu_entry.h"
#include "app/place_options.h"
#include "core/base/json.h"
#include "core/base/locations.h"
#include "core/base/platform.h"
#include "core/base/text_table.h"
#include "core/base/tr.h"
#include "core/base/write_error.h"
#include "core/findings/catalogue.h"
#include "core/workspace/settings.h"
#include "core/workspace/workspace.h"
#include "ui/application.h"
#include "ui/window_keeper.h"

#include <QApplication>

namespace {

using namespace warpdesk;

struct Subcommand {
    QString name;
    QString summary;
    ExitCode (*run)(CommandLine&);
    QStringList examples;
};

QList<Subcommand> subcommands()
{
    return {
        {"devices", Tr::tr("Describe the GPUs, the driver and the toolkits, or test a card's speed."), devicesCommand,
            {"", "--out gpus.html", "--speed"}},
        {"doctor", Tr::tr("Check the CUDA set-up by building and running a kernel, and say what to fix."),
            doctorCommand, {"", "--report", "--install"}},
        {"explain", Tr::tr("Find the root cause in the output of a failed build or run."), explainCommand,
            {"build.log", "- < build.log"}},
        {"new", Tr::tr("Make a project from a template, a lesson or an exercise."), newCommand,
            {"my-kernel", "race --template benchmark --system make"}},
        {"add-cuda", Tr::tr("Add CUDA to a CMake, Makefile, qmake or Visual Studio project."), addCudaCommand,
            {"my-app --dry-run", "my-app --target app"}},
        {"upgrade", Tr::tr("Update an old CUDA project for a current toolkit."), upgradeCommand,
            {"old-project --dry-run", "old-project --arch 86"}},
        {"undo", Tr::tr("Take back the latest add-cuda or upgrade."), undoCommand, {"my-app"}},
        {"build", Tr::tr("Build a project or CUDA files, for a GPU or for the CPU emulator."), buildCommand,
            {"my-kernel --arch 86", "x.cu --type emu-debug -o x"}},
        {"lessons", Tr::tr("List the lessons and the exercises."), lessonsCommand, {"", "--json"}},
        {"run", Tr::tr("Check and time a lesson, or build and run a project or a .cu file."), runCommand,
            {"vector-add --sizes 50000,1M --plot plot.png", "matmul --view ladder", "my-kernel --check",
                "ocean --on me@gpu.example.edu"}},
        {"trace", Tr::tr("Record what any CUDA program does, and say what slows it down."), traceCommand,
            {"homework.cu --plot timeline.png", "homework.cu --card t4", "./a.out -- 1000000",
                "train.py --chrome-trace perfetto.json", "streams --recorded"}},
        {"replay", Tr::tr("Step through one block of a kernel on the CPU emulator, warp by warp."), replayCommand,
            {"homework.cu --problem --plot race.png", "transpose --kernel transposeTiled --block 1,0 --step 4",
                "my-kernel --list"}},
        {"tune", Tr::tr("Find the settings and the block that make a benchmark's kernel fastest."), tuneCommand,
            {"race --blocks 64,128,256,512", "products --define TILE=8,16,32 --plot tiles.png",
                "products --step naive --blocks 16x16,32x8 --apply"}},
        {"compare", Tr::tr("Compare Run files, and save a plot, their numbers or a lab report."), compareCommand,
            {"before.json after.json --plot both.png", "handed-in/ --report class.pdf",
                "base.json new.json --fail-if-slower 5%"}},
    };
}

QString usage()
{
    QList<QStringList> rows;
    for (const Subcommand& subcommand : subcommands())
        rows.append({"  " + subcommand.name, subcommand.summary});
    return Tr::tr(
        "Usage: warpdesk [COMMAND] [OPTIONS]\n\nWith no command, opens the window. The commands need no display:\n%1\n"
        "In place of a command:\n%2\nExamples:\n%3\n"
        "“warpdesk COMMAND --help” lists a command's options, with more examples.\n")
        .arg(alignColumns(rows),
            alignColumns({{"  --version", Tr::tr("Print the version.")},
                {"  --add-to-menu", Tr::tr("List this copy of Warpdesk among your desktop's applications.")}}),
            "  warpdesk doctor\n  warpdesk run vector-add --sizes 50000,1M --plot plot.png\n"
            "  warpdesk new my-kernel && warpdesk run my-kernel\n");
}

ExitCode dispatch(const QString& name)
{
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        printResult(name == "--version" ? QByteArray("warpdesk " WARPDESK_VERSION "\n") : usage().toUtf8());
        return ExitCode::Done;
    }
    if (name == "--add-to-menu") {
        if (QCoreApplication::arguments().size() > 2)
            throw InputError(Tr::tr("--add-to-menu takes nothing after it."));
        printResult(Tr::tr("Saved %1\n").arg(addToMenu()).toUtf8());
        return ExitCode::Done;
    }
    for (const Subcommand& subcommand : subcommands()) {
        if (subcommand.name == name) {
            CommandLine line(name, subcommand.summary, subcommand.examples);
            return subcommand.run(line);
        }
    }
    throw InputError(Tr::tr("“%1” is not a command. See “warpdesk --help”.").arg(name));
}

// Only plots need widgets and fonts, which take time to load.
std::unique_ptr<QCoreApplication> applicationWithoutDisplay(int& argc, char** argv)
{
    const auto draws = [compares = std::string_view(argv[1]) == "compare"](std::string_view argument) {
        return argument.starts_with("--plot") || (compares && argument.starts_with("--report"));
    };
    if (std::none_of(argv, argv + argc, draws))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (!platform::isWindows) // where that plug-in finds no fonts, and the usual one needs no display
        qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QApplication>(argc, argv);
}

int openWindow(int argc, char** argv)
{
    if (!platform::hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        const QCoreApplication application(argc, argv);
        useLanguage(systemLanguage());
        printMessage(Tr::tr("warpdesk: There is no display to open the window on.\n\n") + usage());
        return static_cast<int>(ExitCode::BadInput);
    }
    const QApplication application(argc, argv);
    useLanguage(settings::language.get().value_or(systemLanguage()));
    setUpApplication();
    // From before the Workspace starts its first child until its last has gone.
    QObject listener;
    const WindowKeeper* shown = nullptr;
    platform::onInterrupt(listener, [&shown] {
        if (shown->window().close()) // quit() would also ask each dialog, and one that is installing refuses
            QApplication::exit();
    });
    Workspace workspace(builtInLessonsProgram());
    WindowKeeper keeper(workspace);
    shown = &keeper;
    return QApplication::exec();
}

int runSubcommand(int argc, char** argv)
{
    platform::prepareStandardStreams();
    const std::unique_ptr<QCoreApplication> application = applicationWithoutDisplay(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (!arguments.contains("--json"))
        useLanguage(systemLanguage());
    try {
        return static_cast<int>(dispatch(arguments.value(1)));
    } catch (const HelpShown&) {
        return static_cast<int>(ExitCode::Done);
    } catch (const InputError& error) {
        printMessage("warpdesk: " + error.message() + '\n');
        if (arguments.contains("--json"))
            std::fputs(json::indented({{"error", error.message()}}).constData(), stdout);
        const bool isUsage = dynamic_cast<const WriteError*>(&error) == nullptr;
        return static_cast<int>(isUsage ? ExitCode::BadInput : ExitCode::Failed);
    } catch (const Unreached& unreached) {
        printMessage(findingsAsText(unreached.findings));
        if (arguments.contains("--json"))
            std::fputs(json::indented({{"findings", findingsAsJson(unreached.findings)}}).constData(), stdout);
        return static_cast<int>(ExitCode::Failed);
    } catch (const Interrupted&) {
        printMessage(Tr::tr("warpdesk: Cancelled.\n"));
        return static_cast<int>(ExitCode::Failed);
    }
}

} // namespace

int main(int argc, char** argv)
{
    platform::outliveFileSizeLimit();
    return platform::leave(argc < 2 ? openWindow(argc, argv) : runSubcommand(argc, argv));
}
