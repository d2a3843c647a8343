#include "tests/support/test_program.h"

#include "tests/support/supervisor.h"
#include "tests/support/support.h"

#include <QMetaMethod>

namespace warpdesk::test {
namespace {

struct TestClass {
    const QMetaObject* type = nullptr;
    TestFactory make = nullptr;
};

QMap<QString, TestClass>& registeredTests()
{
    static QMap<QString, TestClass> tests;
    return tests;
}

QStringList testFunctionsOf(const QMetaObject& type)
{
    const QStringList fixtures{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    QStringList names;
    for (int index = type.methodOffset(); index < type.methodCount(); ++index)
        if (const QString name = type.method(index).name(); !fixtures.contains(name) && !name.endsWith("_data"))
            names << name;
    return names;
}

int runSupervised(const QStringList& names, int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    // Windows does not say how much CPU is used, and the full tests wait for Slurm.
    std::optional<std::chrono::milliseconds> idleLimit;
    if (!platform::isWindows && !runsEverything())
        idleLimit = std::chrono::seconds(30);
    bool passed = true;
    for (const QString& name : names)
        if (!superviseTest({QCoreApplication::applicationFilePath(), {name}},
                testFunctionsOf(*registeredTests()[name].type), idleLimit))
            passed = false;
    return passed ? 0 : 1;
}

int runInThisProcess(const TestClass& test, int argc, char** argv, void (*setUp)())
{
    const Sandbox sandbox(argc, argv);
    if (setUp != nullptr)
        setUp();
    return QTest::qExec(test.make().get(), argc, argv);
}

} // namespace

bool registerTest(const char* file, const QMetaObject& type, TestFactory make)
{
    registeredTests().insert(QString(file).section('/', -1).chopped(4), {&type, make});
    return true;
}

int runTestProgram(int argc, char** argv, void (*setUp)())
{
    const QStringList names = registeredTests().keys();
    const QString name = argc > 1 ? argv[1] : "";
    if (name == "--list") {
        std::puts(qPrintable(names.join('\n')));
        return 0;
    }
    if (argc > 1 && !names.contains(name)) {
        std::fprintf(stderr, "Usage: %s [--list | TEST [QtTest's arguments]]\n", argv[0]);
        return 2;
    }
    if (argc <= 2)
        return platform::leave(runSupervised(argc == 2 ? QStringList{name} : names, argc, argv));
    argv[1] = argv[0];
    return platform::leave(runInThisProcess(registeredTests()[name], argc - 1, argv + 1, setUp));
}

} // namespace warpdesk::test
