#include "tests/support/windows_pc.h"

using namespace warpdesk;
using namespace warpdesk::test;

// The real nvcc.exe, cmake.exe and ninja.exe, which support/try-under-wine unpacks. Only Microsoft's tools are doubles.
class WindowsToolsTest : public QObject {
    Q_OBJECT

    // A user's folders, with TEMP in its 8.3 form as Windows sets it.
    struct Student {
        Student(const QString& name, const QString& tools)
            : home(pc.drive.filePath("Users/" + name))
            , m_home("USERPROFILE", native(home))
            , m_cache("LOCALAPPDATA", native(home + "/AppData/Local"))
            , m_temp("TEMP", shortTemp())
            , m_tmp("TMP", shortTemp())
            , m_path("PATH",
                  native(QString("%1/nvidia/cu13/bin;%1/cmake/data/bin;%1/ninja;%2;%3")
                             .arg(tools, installedPath({}), qEnvironmentVariable("PATH"))))
        {
            makeFolder(home + "/My Documents");
        }

        [[nodiscard]] QString shortTemp() const
        {
            makeFolder(home + "/AppData/Local/Temp");
            return native(platform::shortPath(home + "/AppData/Local/Temp"));
        }
        [[nodiscard]] CommandResult call(const QStringList& arguments) const
        {
            return callWarpdesk(arguments, home + "/My Documents");
        }
        // The arguments of the last call of one of those tools in which an argument has that ending.
        [[nodiscard]] QString argumentsOf(const QString& tool, const QString& ending) const
        {
            QString found;
            for (const ToolCall& each : pc.callsOf(tool))
                if (std::ranges::any_of(each.arguments, [&](const QString& word) { return word.endsWith(ending); }))
                    found = each.arguments.join(' ');
            return found;
        }
        static QString native(const QString& path) { return QDir::toNativeSeparators(path); }

        WindowsPc pc{WindowsPc::Doubles::OnlyMicrosofts};
        FakeDriver driver{"ready"};
        QString home;

    private:
        ScopedVariable m_home;
        ScopedVariable m_cache;
        ScopedVariable m_temp;
        ScopedVariable m_tmp;
        ScopedVariable m_path;
    };

    std::optional<Student> m_student;

    // A .cu file reaches cl with the card's architecture and the flags that CUB needs, and is linked statically.
    void verifyKernelIn(const QString& file) const
    {
        const QString preprocessed = m_student->argumentsOf("cl", file + ".cu");
        for (const char* flag : {"__CUDA_ARCH_LIST__=900", "/utf-8", "/Zc:preprocessor", "std:c++17"})
            VERIFY_CONTAINS(preprocessed, flag);
        VERIFY_CONTAINS(m_student->argumentsOf("cl", file + ".cudafe1.cpp"), "O2");
        const QString linked = m_student->argumentsOf("link", ".lib") + m_student->argumentsOf("cl", ".lib");
        VERIFY_CONTAINS(linked, "cudart_static.lib");
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("user");
        QTest::addColumn<QString>("tools");
        QTest::newRow("8.3 names") << "John Smith" << qEnvironmentVariable("WARPDESK_REAL_TOOLS");
        QTest::newRow("Chinese name") << "张三" << qEnvironmentVariable("WARPDESK_REAL_TOOLS");
        QTest::newRow("Chinese name, with pip's toolkit below it")
            << "张三" << qEnvironmentVariable("WARPDESK_REAL_TOOLS_OF_USER");
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, user);
        QFETCH_GLOBAL(const QString, tools);
        if (!platform::isWindows || tools.isEmpty())
            QSKIP("This is for scripts/test-full windows");
        m_student.emplace(user, tools);
        QVERIFY(qEnvironmentVariable("TEMP").contains('~'));
    }

    void cleanup() { m_student.reset(); }

    void aLessonReachesTheHostCompiler()
    {
        const ScopedVariable program("FAKE_PROGRAM", builtInLessonsProgram());
        const CommandResult ran = m_student->call({"run", "vector-add", "--sizes", "1k", "--arch", "90", "--cpu-only"});
        QVERIFY2(ran.exitCode == 0, qPrintable(ran.messages));
        verifyKernelIn("tuned");
        VERIFY_CONTAINS(m_student->argumentsOf("cl", "all.cpp"), "/openmp");
    }

    void aSingleFileReachesTheHostCompiler()
    {
        writeFile(m_student->home + "/My Documents/add.cu", "int main() {}\n");
        const CommandResult built = m_student->call({"build", "add.cu", "--arch", "90"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        QVERIFY(QFile::exists(m_student->home + "/My Documents/add.exe"));
        verifyKernelIn({});
    }

    void aNewCmakeProjectReachesTheHostCompiler()
    {
        QCOMPARE(
            m_student->call({"new", "race", "--template", "benchmark", "--system", "cmake", "--arch", "90"}).exitCode,
            0);
        const CommandResult built = m_student->call({"build", "race"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        verifyKernelIn("kernel");
        const QString harness = m_student->argumentsOf("cl", "all.cpp.obj");
        VERIFY_CONTAINS(harness, "openmp");
        QCOMPARE(harness.contains("/arch:AVX2"), platform::mayCompileForAvx2());
    }

    void someoneElsesCmakeProjectReachesTheHostCompiler()
    {
        const QString folder = m_student->home + "/My Documents/theirs";
        makeFolder(folder);
        writeFile(folder + "/CMakeLists.txt",
            "cmake_minimum_required(VERSION 3.20)\nproject(theirs CXX CUDA)\nset(CMAKE_CUDA_STANDARD 17)\n"
            "add_executable(theirs saxpy.cu)\n");
        writeFile(folder + "/saxpy.cu", "int main() {}\n");
        const CommandResult built = m_student->call({"build", "theirs", "--arch", "90"});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        verifyKernelIn("saxpy");
    }
};

WARPDESK_TEST(WindowsToolsTest)
#include "windows_tools_test.moc"
