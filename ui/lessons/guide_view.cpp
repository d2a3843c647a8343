#include "ui/lessons/guide_view.h"

#include "ui/style/fonts.h"
#include "ui/terms/term_list.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QGridLayout>

namespace warpdesk {
namespace {

QString wordsOf(const Lesson& lesson, const LessonText& text)
{
    QStringList words = QStringList{text.question} + text.thingsToTry;
    if (text.prediction)
        words << text.prediction->question << text.prediction->explanation;
    for (const Series& series : lesson.series) {
        const SeriesText step = seriesText(lesson.id, series);
        words << step.label << step.note;
    }
    return words.join('\n');
}

} // namespace

GuideView::GuideView()
    : m_contents(column({}, 10))
{
    setObjectName("guide");
    setLayout(column({scrollingCard(m_contents)}));
    m_contents->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
}

void GuideView::setLesson(const Lesson& lesson)
{
    const LessonText text = lessonText(lesson.id);
    clearLayout(m_contents);
    QLabel* question = paragraph(text.question);
    question->setFont(scaledFont(1.2));
    m_contents->addWidget(question);
    if (text.prediction)
        m_contents->addWidget(makePrediction(*text.prediction));
    m_contents->addSpacing(8);
    m_contents->addWidget(label(tr("The steps"), Text::Strong));
    m_contents->addLayout(makeSteps(lesson));
    if (!text.thingsToTry.isEmpty()) {
        m_contents->addSpacing(8);
        m_contents->addWidget(label(tr("What to try"), Text::Strong));
        QBoxLayout* list = column({}, 5);
        for (const QString& thing : text.thingsToTry)
            list->addWidget(paragraph(tr("•  %1").arg(thing)));
        m_contents->addLayout(list);
    }
    if (const QList<Term> terms = termsIn(wordsOf(lesson, text)); !terms.isEmpty()) {
        m_contents->addSpacing(8);
        m_contents->addWidget(label(tr("Terms"), Text::Strong));
        m_contents->addLayout(termList(terms));
    }
    m_contents->addStretch(1);
}

QWidget* GuideView::makePrediction(const Prediction& prediction)
{
    auto* frame = new QFrame;
    auto* choices = new QButtonGroup(frame);
    QBoxLayout* buttons = row({});
    for (const QString& choice : prediction.choices) {
        auto* button = named(new QPushButton(QString(choice).replace('&', "&&")), "guess", choice);
        button->setCheckable(true);
        choices->addButton(button, buttons->count());
        buttons->addWidget(button);
    }
    buttons->addStretch(1);
    QLabel* verdict = named(paragraph(tr("Choose one, then press Run to find out."), Text::Muted), "guessVerdict");
    auto* reveal = named(new QPushButton(tr("Show the answer")), "revealAnswer");
    reveal->setEnabled(false);
    reveal->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(choices, &QButtonGroup::idClicked, reveal, [reveal] { reveal->setEnabled(true); });
    const auto showAnswer = [=] {
        verdict->setText(choices->checkedId() == prediction.answer
                ? tr("Right. %1").arg(prediction.explanation)
                : tr("The answer is “%1”. %2").arg(prediction.choices[prediction.answer], prediction.explanation));
    };
    connect(reveal, &QPushButton::clicked, verdict, [=] {
        showAnswer();
        choices->checkedButton()->setFocus();
        reveal->hide();
        connect(choices, &QButtonGroup::idClicked, verdict, showAnswer);
    });
    QBoxLayout* last = row({Grow{verdict}, reveal});
    frame->setProperty("command", true);
    frame->setLayout(column({label(tr("Predict first"), Text::Strong), paragraph(prediction.question), buttons, last}));
    frame->layout()->setContentsMargins(12, 10, 12, 10);
    return frame;
}

QLayout* GuideView::makeSteps(const Lesson& lesson)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(2, 1);
    int line = 0;
    for (const Series& series : lesson.series) {
        if (!series.peer.isEmpty() || (!lesson.isStep(series) && series.role != Role::Stopwatch))
            continue;
        const SeriesText text = seriesText(lesson.id, series);
        grid->addWidget(label(QString::number(line + 1), Text::Muted), line, 0, Qt::AlignTop);
        grid->addWidget(label(text.label), line, 1, Qt::AlignTop);
        grid->addWidget(paragraph(text.note, Text::Muted), line++, 2);
    }
    return grid;
}

} // namespace warpdesk
