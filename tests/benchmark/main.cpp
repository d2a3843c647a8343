// Prints the figures in docs/benchmarks.md. It asserts nothing: times depend on the machine.

#include "core/base/text_table.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/support.h"
#include "ui/application.h"

#include <QTextStream>

using namespace warpdesk;

int main(int argc, char** argv)
{
    using Steady = std::chrono::steady_clock;
    const test::Sandbox sandbox(argc, argv);
    setUpApplication();
    const QStringList arguments = QCoreApplication::arguments();
    QTextStream out(stdout);
    if (arguments.value(1) == "--launched-at") {
        out << alignColumns(
            benchmark::measureWindow(Steady::time_point(Steady::duration(arguments.value(2).toLongLong()))));
        return 0;
    }
    const QString only = arguments.value(1);
    for (const auto& [option, measure] : {std::pair{"--doctor", &benchmark::measureDoctor},
             {"--emulator", &benchmark::measureEmulator}, {"--replay", &benchmark::measureReplays},
             {"--first-run", &benchmark::measureFirstRuns}, {"--rebuild", &benchmark::measureRebuilds},
             {"--default-run", &benchmark::measureDefaultRuns}, {"--own-stream", &benchmark::measureOwnStream},
             {"--planning", &benchmark::measurePlanning}, {"--ladder", &benchmark::measureLadders},
             {"--sweeps", &benchmark::measureSweeps}, {"--demos", &benchmark::measureDemos},
             {"--results", &benchmark::measureResults}, {"--noise", &benchmark::measureNoise},
             {"--first-point", &benchmark::measureFirstPoints}, {"--tuning", &benchmark::measureTuning},
             {"--tracing", &benchmark::measureTracing}, {"--advice", &benchmark::measureAdvice},
             {"--large-trace", &benchmark::measureLargeTrace}, {"--estimates", &benchmark::measureEstimates}})
        if (only.isEmpty() || only == option)
            out << alignColumns(measure()) << Qt::endl;
    if (!only.isEmpty())
        return 0;
    // The window is measured in a process of its own, so that its time includes loading the libraries.
    const QString now = QString::number(Steady::now().time_since_epoch().count());
    const CommandOutput window
        = runToEnd({QCoreApplication::applicationFilePath(), {"--launched-at", now}}, std::chrono::minutes(10));
    out << window.text << Qt::endl << alignColumns(benchmark::measureGpu());
    return window.result.succeeded() ? 0 : 1;
}
