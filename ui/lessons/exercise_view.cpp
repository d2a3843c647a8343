#include "ui/lessons/exercise_view.h"

#include "core/base/files.h"
#include "core/project/exercises.h"
#include "ui/editor/code_view.h"
#include "ui/widgets/parts.h"

#include <QFileDialog>

namespace warpdesk {
namespace {

QWidget* previewOf(const Template& exercise)
{
    constexpr int mostLines = 19;
    try {
        const QString starter = QString::fromUtf8(readFile(exercise.exerciseFolder + '/' + exercise.firstFile));
        auto* code = named(new CodeView, "starter", ExerciseView::tr("The starter kernel"));
        code->setText(starter.trimmed());
        code->setReadOnly(true);
        code->setWrapMode(QsciScintilla::WrapWhitespace);
        code->setFixedHeight(std::min(code->lines() + 2, mostLines) * code->textHeight(0));
        return code;
    } catch (const InputError& error) {
        return paragraph(error.message(), Text::Error);
    }
}

} // namespace

ExerciseView::ExerciseView()
    : m_list(column({}, 18))
{
    setObjectName("exercises");
    auto* open = named(new QPushButton(themedIcon("folder"), tr("Open an exercise folder…")), "openExercise");
    open->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(open, &QPushButton::clicked, this, &ExerciseView::openFolder);
    QLabel* hint = paragraph(tr("A teacher's exercise is a folder. Open one, or put it in %1 to have it listed here.")
                                 .arg(QDir::toNativeSeparators(ownExercisesFolder())),
        Text::Muted);
    QBoxLayout* footer = row({Grow{hint}, open}, 12);
    QBoxLayout* contents = column({m_list, Stretch{}, footer}, 12);
    setLayout(column({scrollingCard(contents)}));
    contents->setContentsMargins(pageMargin, pageMargin, pageMargin, 12);
}

void ExerciseView::setLesson(const QString& lessonId)
{
    m_lessonId = lessonId;
    if (isVisible())
        list();
}

void ExerciseView::showEvent(QShowEvent* /*event*/)
{
    list();
}

void ExerciseView::list(const QString& error)
{
    clearLayout(m_list);
    Exercises found = findExercises();
    if (!error.isEmpty())
        found.errors.prepend(error);
    for (const QString& message : std::as_const(found.errors))
        m_list->addWidget(paragraph(message, Text::Error));
    for (const Template& exercise : std::as_const(found.usable))
        if (exercise.lesson == m_lessonId || exercise.lesson.isEmpty())
            m_list->addWidget(makeEntry(exercise));
}

QWidget* ExerciseView::makeEntry(const Template& exercise)
{
    auto* start
        = named(primaryButton(tr("Start the exercise…")), "startExercise", tr("Start “%1”").arg(exercise.title));
    connect(start, &QPushButton::clicked, this, [this, id = exercise.id] { emit projectRequested(id); });
    QLabel* how
        = paragraph(tr("It opens as a project of your own. Complete the kernel in %1 and press Run. Warpdesk checks it "
                       "at tricky sizes, on a GPU or the emulator, and tells you which element is wrong.")
                        .arg(exercise.firstFile),
            Text::Muted);
    QBoxLayout* action = row({start, Grow{how}}, 12);
    return panel(column(
        {paragraph(exercise.title, Text::Heading), paragraph(exercise.summary), action, previewOf(exercise)}, 10));
}

void ExerciseView::openFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("The folder with exercise.json"));
    try {
        if (!folder.isEmpty())
            emit projectRequested(readExercise(folder).id);
    } catch (const InputError& error) {
        list(error.message());
    }
}

} // namespace warpdesk
