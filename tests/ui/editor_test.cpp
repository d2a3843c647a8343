#include "core/base/files.h"
#include "tests/support/project_window.h"

using namespace warpdesk;
using namespace warpdesk::test;

class EditorTest : public QObject {
    Q_OBJECT

    std::optional<ProjectApp> m_app;
    QString m_path;

    FileEditor* open(const QByteArray& contents)
    {
        writeFile(m_path, contents);
        m_app->page()->open(m_path);
        return m_app->editor();
    }

private slots:
    void init()
    {
        m_app.emplace();
        m_path = m_app->folder.filePath("k.cu");
    }

    void cleanup() { m_app.reset(); }

    void savingChangesOnlyWhatWasEdited_data()
    {
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("ending");
        const auto row = [](const char* name, const QByteArray& mark, const QByteArray& text,
                             const QByteArray& ending) { QTest::newRow(name) << mark << text << ending; };
        row("empty", "", "", "\n");
        row("crlf with bom", "\xEF\xBB\xBF", "int a;\r\n// 中文\r\nint b;", "\r\n");
        row("mixed", "", "a\r\nb\nc\r\nd\re", "\r\n");
        row("cr", "", "a\rb\r", "\r");
        row("gbk and latin-1", "", "// \xD6\xD0\xCE\xC4 \xE9\n// \xF0\x9F\n", "\n");
        row("nul", "", QByteArray(40, 'a') + QByteArray("\0\x1A\n", 3), "\n");
    }

    void savingChangesOnlyWhatWasEdited()
    {
        QFETCH(QByteArray, mark);
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, ending);
        FileEditor* editor = open(mark + text);
        QVERIFY(!editor->hasUnsavedWork());
        QVERIFY(!editor->isUndoAvailable());
        QTest::keyClicks(editor, "x");
        QTest::keyClick(editor, Qt::Key_Return);
        m_app->click("saveFiles");
        QCOMPARE(readFile(m_path), mark + 'x' + ending + text);
        while (editor->isUndoAvailable())
            QTest::keyClick(editor, Qt::Key_Z, Qt::ControlModifier);
        m_app->click("saveFiles");
        QCOMPARE(readFile(m_path), mark + text);
    }

    void cutAndPasteKeepsBytesThatAreNotUtf8()
    {
        FileEditor* editor = open("// \xD6\xD0\xCE\xC4\n");
        editor->selectAll();
        editor->cut();
        editor->paste();
        editor->paste();
        m_app->click("saveFiles");
        QCOMPARE(readFile(m_path), "// \xD6\xD0\xCE\xC4\n// \xD6\xD0\xCE\xC4\n");
    }

    void refusesWhatIsNotText()
    {
        QVERIFY(open(QByteArray("\xFF\xFEi\0n\0t\0", 8)) == nullptr);
        QVERIFY(m_app->takeError().contains("UTF-16"));
        m_app->click("close");
        QVERIFY(open(QByteArray(largestEditableBytes + 1, 'x')) == nullptr);
        QVERIFY(m_app->takeError().contains("8 MiB"));
    }

    void followsTheDisk()
    {
        FileEditor* editor = open("one\n");
        for (const char* text : {"two\n", "three\n"}) {
            writeFile(m_path, text);
            waitUntil([&] { return editor->text() == text; });
        }
        QVERIFY(!editor->hasUnsavedWork());

        QFile::remove(m_path);
        waitUntil([&] { return m_app->textIn("workbench").contains("deleted"); });
        m_app->click("keepFile");
        m_app->click("saveFiles");
        QCOMPARE(readFile(m_path), "three\n");
    }

    void losesNeitherSideOfAConflict()
    {
        FileEditor* editor = open("one\n");
        QTest::keyClicks(editor, "mine ");
        writeFile(m_path, "theirs\n");
        m_app->click("runProject");
        QVERIFY(m_app->takeError().contains("another program has changed it"));
        QVERIFY(!m_app->page()->workbench()->isBusy());
        QCOMPARE(readFile(m_path), "theirs\n");
        m_app->screenshot("project-conflict");

        m_app->click("reloadFile");
        QCOMPARE(editor->text(), "theirs\n");
        editor->undo();
        QCOMPARE(editor->text(), "mine one\n");
        writeFile(m_path, "theirs again\n");
        waitUntil([&] { return m_app->find<QWidget>("conflict")->isVisible(); });
        m_app->click("keepFile");
        m_app->click("saveFiles");
        QCOMPARE(readFile(m_path), "mine one\n");
    }

    void asksAboutUnsavedWork()
    {
        QTest::keyClicks(open("a"), "b");
        ProjectApp::willAnswer(QMessageBox::Cancel);
        QVERIFY(!m_app->window.close());
        ProjectApp::willAnswer(QMessageBox::Discard);
        m_app->click("close");
        QCOMPARE(readFile(m_path), "a");

        QTest::keyClicks(open("a"), "c");
        ProjectApp::willAnswer(QMessageBox::Save);
        QVERIFY(m_app->window.close());
        QCOMPARE(readFile(m_path), "ca");
    }

    void findsText()
    {
        FileEditor* editor = open("a[i]\n// 中文 A[I]\nb\n");
        QVERIFY(QTest::qWaitForWindowActive(&m_app->window));
        QTest::keyClick(editor, Qt::Key_F, Qt::ControlModifier);
        auto* field = m_app->find<QLineEdit>("findText");
        QVERIFY(field->hasFocus());
        QTest::keyClicks(field, "a[i");
        QCOMPARE(editor->selectedText(), "a[i");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(editor->selectedText(), "A[I");
        QTest::keyClick(field, Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(editor->selectedText(), "a[i");
        QTest::keyClicks(field, "z");
        VERIFY_CONTAINS(m_app->textIn("findBar"), "Not found");
        QTest::keyClick(field, Qt::Key_Escape);
        QVERIFY(editor->hasFocus());
    }
};

WARPDESK_TEST(EditorTest)
#include "editor_test.moc"
