#include "core/base/files.h"
#include "core/project/exercises.h"
#include "core/project/own_files.h"
#include "core/run/lesson_text.h"
#include "core/run/verdict.h"
#include "core/work/work_job.h"
#include "tests/support/support.h"

using namespace warpdesk;
using namespace warpdesk::test;

class ExercisesTest : public QObject {
    Q_OBJECT

    static constexpr const char* gap = "// Your code goes here.";

    // A teacher's copy of a built-in exercise.
    static QString handOut(const QString& folder, const QByteArray& description = {})
    {
        makeFolder(folder + "/solution");
        for (const SourceFile& file : filesIn(":/exercises/vector-add"))
            writeFile(folder + '/' + file.path, file.contents);
        writeFile(folder + "/solution/kernel.cuh", "the answer");
        if (!description.isEmpty())
            writeFile(folder + "/exercise.json", description);
        return folder;
    }

    // Every exercise is tried in this one project, so that the harness is compiled once.
    [[nodiscard]] CommandResult attempt(const QString& lesson, const QByteArray& code, const QString& type = {}) const
    {
        for (const SourceFile& file : exerciseSources(":/exercises/" + lesson))
            writeFile(m_project + '/' + file.path, QByteArray(file.contents).replace(gap, code));
        const QStringList arguments{"run", m_project, "--verify-only"};
        return callWarpdesk(type.isEmpty() ? arguments : arguments + QStringList{"--type", type}, {});
    }

    QTemporaryDir m_parent;
    QString m_project;

private slots:
    void initTestCase()
    {
        m_project = makeProject(m_parent, "homework", {"--template", "exercise-vector-add", "--system", "make"});
    }

    void failsUntilTheGapIsFilled_data()
    {
        QTest::addColumn<QByteArray>("solution");
        const auto add = [](const char* lesson, const char* solution) {
            if (runsEverything() || QByteArray(lesson) == "scan")
                QTest::newRow(lesson) << QByteArray(solution);
        };
        add("vector-add",
            "int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < count) out[i] = scale * x[i] + y[i];");
        add("timing",
            "for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) out[i] = "
            "in[i] * in[i];");
        add("transfers",
            "int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < count) heights[i] = points[3 * i + 2];");
        add("streams",
            "square<<<(count + blockSize - 1) / blockSize, blockSize, 0, stream>>>(arrays.gpuIn + first, arrays.gpuOut "
            "+ first, count); cudaMemcpyAsync(arrays.out + first, arrays.gpuOut + first, bytes, "
            "cudaMemcpyDeviceToHost, stream);");
        add("reduction",
            "for (int half = blockSize / 2; half > 0; half /= 2) { if (threadIdx.x < half) partial[threadIdx.x] = "
            "fmaxf(partial[threadIdx.x], partial[threadIdx.x + half]); __syncthreads(); }");
        add("transpose",
            "__syncthreads(); if (left + y < columns && top + x < rows) out[(left + y) * rows + top + x] = "
            "tile[x][y];");
        add("histogram",
            "int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < count) atomicAdd(&own[marks[i]], 1); "
            "__syncthreads(); for (int b = threadIdx.x; b < binCount; b += blockDim.x) atomicAdd(&bins[b], own[b]);");
        add("scan",
            "for (int gap = 1; gap < 32; gap *= 2) { int back = __shfl_up_sync(~0u, sum, gap); if (threadIdx.x % 32 >= "
            "gap) sum += back; }");
        add("matmul",
            "tileOfA[y][x] = row < side && first + x < side ? a[row * side + first + x] : 0; tileOfB[y][x] = first + y "
            "< side && column < side ? b[(first + y) * side + column] : 0; __syncthreads(); for (int k = 0; k < "
            "tileSide; ++k) sum += tileOfA[y][k] * tileOfB[k][x]; __syncthreads();");
        add("mandelbrot",
            "int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y; if (x < width "
            "&& "
            "y < height) counts[y * width + x] = stepsToLeave(x, y, width, height);");
        add("ocean",
            "for (int half = 1; half < points; half *= 2) { __syncthreads(); int k = threadIdx.x % half, i = 2 * "
            "threadIdx.x - k; float a = line[i], b = line[i + half]; line[i] = a + b; line[i + half] = a - b; } "
            "__syncthreads();");
    }

    void failsUntilTheGapIsFilled()
    {
        REQUIRE_EMULATOR_COMPILER();
        QFETCH(QByteArray, solution);
        const CommandResult starter = attempt(QTest::currentDataTag(), gap);
        QVERIFY2(starter.exitCode == 1, qPrintable(starter.messages));
        VERIFY_CONTAINS(starter.messages, QRegularExpression(R"(element \d+ (is|unwritten))"));
        VERIFY_CONTAINS(starter.output, QRegularExpression(R"(^Not solved yet\. .*element \d+)"));
        const CommandResult solved = attempt(QTest::currentDataTag(), solution);
        QVERIFY2(solved.exitCode == 0, qPrintable(solved.messages));
        VERIFY_CONTAINS(solved.output, "Solved: the kernel is right at 1, ");
    }

    void aMissingBoundsCheckIsNotRight()
    {
        REQUIRE_EMULATOR_COMPILER();
        const CommandResult result
            = attempt("vector-add", "int i = blockIdx.x * blockDim.x + threadIdx.x; out[i] = scale * x[i] + y[i];");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.messages, "wrote element 1 at size 1, which is past the end");
        const QByteArray unguarded
            = "atomicAdd(&own[marks[blockIdx.x * blockDim.x + threadIdx.x]], 1); __syncthreads(); "
              "for (int b = threadIdx.x; b < binCount; b += blockDim.x) atomicAdd(&bins[b], own[b]);";
        VERIFY_CONTAINS(attempt("histogram", unguarded).messages, "element 1 is 63, and should be 0");

        WorkJob job({openProject(m_project), Task::Run, BuildType::EmuChecked});
        QStringList said;
        connect(&job, &WorkJob::progressed, [&](const Progress& progress) { said << describeProgress(progress); });
        job.start();
        waitUntil([&] { return job.result().outcome != Outcome::Running; });
        QCOMPARE(said.last(), "Checking…");
        QCOMPARE(said.filter("are right"), QStringList());
    }

    void aRaceIsNotRightThoughItsAnswersAre()
    {
        REQUIRE_EMULATOR_COMPILER();
        const CommandResult result = attempt("histogram",
            "int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < count) ++own[marks[i]]; "
            "__syncthreads(); for (int b = threadIdx.x; b < binCount; b += blockDim.x) atomicAdd(&bins[b], own[b]);",
            "emu-release");
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.output, QRegularExpression("^Not solved yet.*kernel.cuh"));

        // The window plots the job's own Run.
        WorkRequest request{openProject(m_project), Task::Run, BuildType::EmuRelease};
        request.options.verifyOnly = true;
        WorkJob job(request);
        job.start();
        waitUntil([&] { return job.result().outcome != Outcome::Running; });
        QVERIFY(job.result().run.has_value());
        QCOMPARE(verdictLabel(*job.result().run), "not solved");
        VERIFY_CONTAINS(describeVerdict(*job.result().run), "The code is wrong");
    }

    void theCpuAloneDoesNotPassIt()
    {
        REQUIRE_EMULATOR_COMPILER();
        const CommandResult result = callWarpdesk({"run", m_project, "--type", "emu-release", "--", "--cpu-only"}, {});
        QCOMPARE(result.exitCode, 1);
        VERIFY_CONTAINS(result.messages, "was not checked");
    }

    void everyLessonHasOne()
    {
        const Exercises found = findExercises();
        QCOMPARE(found.errors, QStringList());
        QStringList lessons;
        for (const Template& exercise : found.usable)
            lessons << exercise.lesson;
        QCOMPARE(lessons, lessonIds());
    }

    void aTeachersFolderIsHandedOutAsItIs()
    {
        const QTemporaryDir parent;
        const QString folder = handOut(parent.filePath("第 3 周"), sample("exercise-v1.json"));
        const Template exercise = readExercise(folder);
        QCOMPARE((QStringList{exercise.lesson, exercise.title, exercise.firstFile}),
            (QStringList{"vector-add", "向量 & more", "kernel.cuh"}));
        const QByteArray notUtf8 = "// \xD6\xD0 @name@\r\n";
        writeFile(folder + "/notes.h", notUtf8);
        replaceIn(folder + "/check.cu", "#include", "#include \"notes.h\"\n#include");
        const QString project = makeProject(parent, "mine", {"--template", folder});
        QCOMPARE(readFile(project + "/notes.h"), notUtf8);
        QVERIFY(!QFileInfo::exists(project + "/solution"));
        VERIFY_CONTAINS(errorOf([&] { return openProject(folder); }), "warpdesk new mine --template");
        VERIFY_CONTAINS(readFile(project + "/README.md"), R"(\<b\>x\[i\])");
    }

    void onlyWhatItNeedsToBuildIsHandedOut()
    {
        const QTemporaryDir parent;
        const QString folder = handOut(parent.filePath("week"));
        const QByteArray starter = readFile(folder + "/kernel.cuh");
        for (const char* name : {"solution.cuh", "kernel.cu", "model.cu", "marks.h", "old.cuh", "optional.h"})
            writeFile(folder + '/' + name, starter);
        writeFile(folder + "/a_check.cu", readFile(folder + "/check.cu"));
        writeFile(folder + "/grade.cpp", "#include \"marks.h\"\nint main() { if (true) { } }");
        writeFile(folder + "/data.h", "#pragma once\n#include <sizes.h>\nextern int table[];\nint expected(int);\n");
        writeFile(folder + "/sizes.h", "#define SHOW 0\n");
        writeFile(folder + "/data.cpp", "int table[] = {1};");
        writeFile(folder + "/reference.cpp", "int expected(int x) { return x; }");
        replaceIn(folder + "/check.cu", "#include \"kernel.cuh\"",
            "#ifdef TEACHER\n#include \"solution.cuh\"\n#else\n#include \"kernel.cuh\"\n#include \"data.h\"\n#endif\n"
            "// #include \"old.cuh\"\n#if SHOW\n#include \"marks.h\"\n#endif\n"
            "#if __has_include(\"optional.h\")\n#include \"optional.h\"\n#endif\n__global__ void helper() { }");

        const QString project = makeProject(parent, "mine", {"--template", folder});
        QCOMPARE(QDir(project).entryList({"*.cu", "*.cuh", "*.cpp", "*.h"}),
            (QStringList{"check.cu", "data.cpp", "data.h", "kernel.cuh", "reference.cpp", "sizes.h"}));
        QCOMPARE(openProject(project).firstFile(), project + "/kernel.cuh");
    }

    void theStudentsSourcesAreFoundWithoutTheHarnessOrTheBuild()
    {
        const QTemporaryDir parent;
        const QString project = makeProject(parent, "mine", {"--template", "exercise-scan"});
        replaceIn(project + '/' + manifestName, "\"starter\"", "\"unknown\""); // as in the first manifests
        for (const char* folder : {"/build/release", "/more"})
            makeFolder(project + folder);
        writeFile(project + "/build/release/made.cpp", "int made;");
        writeFile(project + "/packed.h", QByteArray("\x89PNG\0\1", 6));
        writeFile(project + "/more/wide.h", QByteArray("\xFF\xFEo\0k\0", 6));
        const QList<SourceFile> sources = ownSourcesOf(openProject(project));
        QStringList paths;
        for (const SourceFile& source : sources)
            paths << source.path;
        QCOMPARE(paths, (QStringList{"kernel.cuh", "check.cu", "more/wide.h"}));
        QCOMPARE(sources.last().contents, "ok");
    }

    void anInstalledOneIsListedAndABrokenOneNamed()
    {
        handOut(ownExercisesFolder() + "/Week3");
        handOut(ownExercisesFolder() + "/week4", "{");
        const CommandResult listed = callWarpdesk({"lessons"}, {});
        QCOMPARE(listed.exitCode, 0);
        VERIFY_CONTAINS(listed.output, "exercise-week3");
        VERIFY_CONTAINS(listed.messages, "week4 is not a usable exercise. It is not valid JSON");
        QCOMPARE(findTemplate("exercise-week3").firstFile, "kernel.cuh");
        VERIFY_CONTAINS(errorOf([] { return findTemplate("exercise-week4"); }), "not valid JSON");
        QDir(ownExercisesFolder()).removeRecursively();
    }

    void aBadFolderSaysWhy()
    {
        const QTemporaryDir parent;
        const auto errorWith = [&](const QByteArray& from, const QByteArray& to) {
            const QString folder = handOut(parent.filePath("e"), sample("exercise-v1.json").replace(from, to));
            return errorOf([&] { return readExercise(folder); });
        };
        QCOMPARE(errorWith("{", "\xEF\xBB\xBF{"), "");
        QCOMPARE(errorWith("kernel.cuh", " Kernel.CUH"), "");
        VERIFY_CONTAINS(errorWith("kernel.cuh", "../secret.h"), "not one of its source files");
        VERIFY_CONTAINS(errorWith("vector-add", "sorting"), "“sorting” is not one of");
        VERIFY_CONTAINS(errorWith("\"title\"", "\"name\""), "title: This field is missing");
        VERIFY_CONTAINS(errorWith(": 1", ": 2"), "A newer Warpdesk");
        VERIFY_CONTAINS(errorWith(": 1", ": \"1\""), "“version” must be a whole number");
        VERIFY_CONTAINS(errorWith(": 1", ": one"), "at line 3");
        writeFile(parent.filePath("e/$(rm x).cu"), "");
        VERIFY_CONTAINS(errorWith("{", "{"), "Not every build tool takes the name");
        VERIFY_CONTAINS(errorOf([&] { return readExercise(parent.path()); }), "no exercise.json");
    }
};

WARPDESK_TEST(ExercisesTest)
#include "exercises_test.moc"
