// A bench project takes the harness's objects from the cache, unless its own build would make other ones.

#include "core/base/files.h"
#include "core/project/harness_cache.h"
#include "tests/support/support.h"

#include <QDirIterator>

using namespace warpdesk;
using namespace warpdesk::test;

class HarnessCacheTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_parent;

    [[nodiscard]] QString makeBench(const QString& name, const QStringList& options = {"--system", "make"}) const
    {
        return makeProject(m_parent, name, QStringList{"--template", "benchmark"} + options);
    }

    static QList<QByteArray> harnessObjectsIn(const QString& folder)
    {
        QList<QByteArray> objects;
        for (QDirIterator files(folder, {"all.*.o"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            objects << readFile(files.next());
        return objects;
    }

    // The commands that filled the cache. None if the cache was not used.
    static std::optional<QStringList> useCache(const QString& folder)
    {
        QStringList shown;
        const BuildContext build{openProject(folder), Profile::ofType(BuildType::EmuRelease)};
        const bool isUsed = useCachedHarness(build, [&](const QString& line) { shown << line; });
        return isUsed ? std::optional(shown) : std::nullopt;
    }

private slots:
    void initTestCase() { REQUIRE_EMULATOR_COMPILER(); }

    void theBuildLinksTheCachedObjectsUntilTheHarnessIsEdited_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("type");
        QTest::newRow("make, emulator") << "make"
                                        << "emu-release";
        QTest::newRow("cmake, emulator") << "cmake"
                                         << "emu-release";
        QTest::newRow("cmake, nvcc") << "cmake"
                                     << "release";
    }

    void theBuildLinksTheCachedObjectsUntilTheHarnessIsEdited()
    {
        QFETCH(QString, system);
        QFETCH(QString, type);
        if (type == "release")
            REQUIRE_TOOLKIT();
        const QString folder = makeBench("my 项目 " + system + type, {"--system", system});
        const CommandResult built = callWarpdesk({"build", folder, "--type", type}, {});
        QVERIFY2(built.exitCode == 0, qPrintable(built.messages));
        const QList<QByteArray> objects = harnessObjectsIn(folder + "/build");
        const QList<QByteArray> cached = harnessObjectsIn(harnessCacheFolder());
        QCOMPARE(objects.size(), 2);
        QVERIFY(cached.contains(objects[0]) && cached.contains(objects[1]));

        // Only all.cpp includes this file, and Warpdesk has no part in this build.
        writeFile(folder + "/harness/options.cpp", "#include \"edited-by-hand.h\"\n");
        const QStringList arguments
            = system == "make" ? QStringList{"TYPE=" + type} : QStringList{"--build", "--preset", type};
        const CommandOutput byHand = runPatiently({system, arguments, folder, {{"MAKEFLAGS", {}}}});
        QVERIFY(!byHand.result.succeeded());
        VERIFY_CONTAINS(byHand.text, "edited-by-hand.h");
    }

    void aSecondProjectCompilesNothing()
    {
        QVERIFY(useCache(makeBench("first")));
        const QString second = makeBench("second");
        QCOMPARE(useCache(second), QStringList());
        QVERIFY2(!useCache(second), "objects that are up to date are left alone");
    }

    void anotherProfileGetsItsOwnObjects()
    {
        const ScopedVariable cache("XDG_CACHE_HOME", m_parent.filePath("an empty cache, $HOME"));
        const QString compiler = m_parent.filePath("g++");
        const auto install = [&](const QByteArray& object) {
            writeFile(
                compiler, "#!/bin/sh\nwhile [ $# -gt 1 ]; do [ $1 = -o ] && echo " + object + " >$2; shift; done\n:\n");
            QFile::setPermissions(compiler, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        const auto projectWith = [&](const QString& name, const QString& flag) {
            const QString folder = makeBench(name);
            Manifest manifest = openProject(folder).manifest.value();
            manifest.resolved.emulator.hostCompiler = compiler;
            manifest.resolved.emulator.extraFlags = QStringList{flag};
            writeFile(folder + '/' + manifestName, storeManifest(manifest));
            return folder;
        };
        install("old");
        for (const QString flag : {"-DONE", "-DTWO"})
            QCOMPARE(useCache(projectWith("with" + flag, flag)).value().filter(flag).size(), 2);

        install("upgraded");
        const QString later = projectWith("later", "-DONE");
        QVERIFY(useCache(later));
        QCOMPARE(harnessObjectsIn(later), QList<QByteArray>(2, "upgraded\n"));
    }

    void anEditedProjectCompilesItsOwn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::newRow("harness") << "harness/sampling.h" << QByteArray("= 200") << QByteArray("= 9");
        QTest::newRow("build-file") << "Makefile" << QByteArray("-I.") << QByteArray("-I. -D_GLIBCXX_DEBUG");
        QTest::newRow("setting") << "settings.mk" << QByteArray("STANDARD = 17") << QByteArray("STANDARD = 20");
    }

    void anEditedProjectCompilesItsOwn()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const QString folder = makeBench(QString("edited-") + QTest::currentDataTag());
        replaceIn(folder + '/' + file, from, to);
        QVERIFY(!useCache(folder));
        replaceIn(folder + '/' + file, to, from);
        QVERIFY(useCache(folder));
    }

    void flagsThatTheKeyCannotCoverBypassTheCache()
    {
        QVERIFY(!useCache(makeBench("included", {"--system", "make", "--flags", "-include cstdio"})));

        const QString folder = makeBench("from-the-shell", {"--system", "cmake"});
        const Command configure{"cmake", {"--preset", "emu-release"}, folder, {{"CXXFLAGS", "-D_GLIBCXX_DEBUG"}}};
        QVERIFY(runPatiently(configure).result.succeeded());
        QVERIFY(!useCache(folder));
    }
};

WARPDESK_TEST(HarnessCacheTest)
#include "harness_cache_test.moc"
