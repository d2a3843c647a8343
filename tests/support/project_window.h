#pragma once

#include "tests/support/app.h"
#include "ui/editor/editor_tabs.h"
#include "ui/editor/file_editor.h"
#include "ui/project/project_page.h"
#include "ui/project/workbench.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace warpdesk::test {

// The window on its Project page.
class ProjectApp : public App {
public:
    ProjectApp() { openPage("Project"); }

    [[nodiscard]] ProjectPage* page() const { return find<ProjectPage>(); }
    [[nodiscard]] FileEditor* editor() const { return page()->workbench()->findChild<EditorTabs*>()->current(); }
    [[nodiscard]] QString output() const { return find<QPlainTextEdit>("projectOutput")->toPlainText(); }

    // Through the wizard, which `button` opens, into `folder`.
    void create(const QString& button, const QString& buildSystem = {}) const
    {
        click(button);
        find<QLineEdit>("projectFolder")->setText(folder.path());
        if (!buildSystem.isEmpty())
            choose("buildSystem", buildSystem);
        click("createProject");
    }

    [[nodiscard]] WorkResult press(const QString& button) const
    {
        click(button);
        return waitForJob();
    }

    [[nodiscard]] WorkResult waitForJob() const
    {
        waitUntil([this] { return !page()->workbench()->isBusy(); });
        return page()->workbench()->result();
    }

    // Selects the text in the editor and types over it.
    void retype(const QString& from, const QString& to) const
    {
        if (!editor()->findFirst(from, false, true, false, true, true, 0, 0))
            qFatal("The editor has no %s", qPrintable(from));
        QTest::keyClicks(editor(), to);
    }

    // Presses that button in the next message box.
    static void willAnswer(QMessageBox::StandardButton button)
    {
        QTimer::singleShot(0, [button] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (box == nullptr)
                qFatal("No question was asked");
            box->button(button)->click();
        });
    }

    // Its text, after which it is closed.
    [[nodiscard]] QString takeError() const
    {
        const std::unique_ptr<QMessageBox> box(find<QMessageBox>());
        return box->text();
    }

    QTemporaryDir folder;
};

} // namespace warpdesk::test
