#pragma once

#include <QObject>

#include <memory>

// A test program holds the test classes of one folder. Each class goes by the name of its file.
namespace warpdesk::test {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* file, const QMetaObject& type, TestFactory make);

// A test program's main(). It runs the class that the first argument names, and gives QtTest the other arguments.
// With none for QtTest, the class runs under supervisor.h. With no arguments at all, every class does. `setUp` is
// called once there is an application.
[[nodiscard]] int runTestProgram(int argc, char** argv, void (*setUp)() = nullptr);

} // namespace warpdesk::test

#define WARPDESK_TEST(Test)                                     \
    const bool registered##Test = warpdesk::test::registerTest( \
        __FILE__, Test::staticMetaObject, []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
