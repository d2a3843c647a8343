// Keeps as many Runs as its argument says, as fast as it can, and prints the path of each.

#include "core/base/platform.h"
#include "core/results/run_store.h"
#include "tests/support/class_runs.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    warpdesk::platform::prepareStandardStreams();
    const warpdesk::Run run = warpdesk::test::slowedRun(1);
    for (int count = QCoreApplication::arguments().value(1).toInt(); count > 0; --count) {
        std::puts(qUtf8Printable(warpdesk::keepRun(run)));
        std::fflush(stdout);
    }
}
