#include "tests/support/test_program.h"

#include "tests/support/support.h"

#include <QProcess>

namespace warpdesk::test {
namespace {

QMap<QString, TestFactory>& registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

int runEveryClass(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    bool passed = true;
    for (const QString& name : registeredTests().keys())
        passed = QProcess::execute(QCoreApplication::applicationFilePath(), {name}) == 0 && passed;
    return passed ? 0 : 1;
}

int runClass(TestFactory make, int argc, char** argv, void (*setUp)())
{
    const Sandbox sandbox(argc, argv);
    if (setUp != nullptr)
        setUp();
    return QTest::qExec(make().get(), argc, argv);
}

} // namespace

bool registerTest(const char* file, TestFactory make)
{
    registeredTests().insert(QString(file).section('/', -1).chopped(4), make);
    return true;
}

int runTestProgram(int argc, char** argv, void (*setUp)())
{
    if (argc < 2)
        return platform::leave(runEveryClass(argc, argv));
    if (std::string_view(argv[1]) == "--list") {
        std::puts(qPrintable(registeredTests().keys().join('\n')));
        return 0;
    }
    const TestFactory make = registeredTests().value(argv[1]);
    if (make == nullptr) {
        std::fprintf(stderr, "Usage: %s [--list | TEST [QtTest's arguments]]\n", argv[0]);
        return 2;
    }
    argv[1] = argv[0];
    return platform::leave(runClass(make, argc - 1, argv + 1, setUp));
}

} // namespace warpdesk::test
