#include "tests/support/app.h"

#include "core/base/locations.h"
#include "ui/lessons/lessons_page.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

namespace warpdesk::test {
namespace {

void clickItem(QListWidget* list, const QString& text)
{
    const QListWidgetItem* item = list->findItems(text, Qt::MatchExactly).value(0);
    if (item == nullptr)
        qFatal("The list has no %s", qPrintable(text));
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
}

} // namespace

App::App(const QString& lessonsProgram, std::shared_ptr<const System> system)
    : workspace(lessonsProgram.isEmpty() ? builtInLessonsProgram() : lessonsProgram, std::move(system))
{
    window.show();
    waitUntil([this] { return !workspace.isScanning() && !workspace.builtIn().path.isEmpty(); });
}

void App::click(const QString& button) const
{
    QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton);
}

void App::choose(const QString& comboBox, const QString& textStart) const
{
    auto* box = find<QComboBox>(comboBox);
    box->setCurrentIndex(box->findText(textStart, Qt::MatchStartsWith));
    emit box->activated(box->currentIndex());
}

void App::openPage(const QString& title) const
{
    clickItem(find<QListWidget>("pages"), title);
}

void App::openLesson(const QString& title, const QString& section) const
{
    openPage("Lessons");
    click("allLessons");
    QCoreApplication::processEvents(); // so that the gallery is laid out
    clickItem(find<QListWidget>("lessons"), title);
    if (!section.isEmpty())
        clickItem(find<QListWidget>("sections"), section);
}

void App::setText(const QString& field, const QString& text) const
{
    find<QPlainTextEdit>(field)->setPlainText(text);
}

QString App::textIn(const QString& name) const
{
    QCoreApplication::processEvents(); // new widgets are shown from the event loop
    QStringList texts;
    for (const QLabel* label : find<QWidget>(name)->findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    return texts.join('\n');
}

Run App::run() const
{
    click("run");
    return waitForRun();
}

Run App::waitForRun() const
{
    const auto* page = find<LessonsPage>();
    waitUntil([this, page] { return page->currentRun() != nullptr && !workspace.jobs().isBusy(); });
    return *page->currentRun();
}

void App::screenshot(const QString& name, QWidget* dialog)
{
    if (const QString folder = qEnvironmentVariable("WARPDESK_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(200);
        QVERIFY((dialog != nullptr ? dialog : &window)->grab().save(folder + '/' + name + ".png"));
    }
}

} // namespace warpdesk::test
