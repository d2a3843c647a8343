#include "ui/replay/replay_view.h"

#include "ui/replay/replay_canvas.h"
#include "ui/widgets/parts.h"

#include <QSlider>

namespace warpdesk {

ReplayView::ReplayView()
    : m_canvas(new ReplayCanvas(false))
    , m_slider(named(new QSlider(Qt::Horizontal), "replaySlider", tr("Step")))
    , m_count(named(label({}, Text::Muted), "replayCount"))
{
    setObjectName("replayView");
    QBoxLayout* bar = row(
        {strideButton("previousBarrier", "‹ " + tr("Barrier"), tr("Previous barrier (Shift+←)"), Stride::Barrier, -1),
            strideButton("previousLine", "‹ " + tr("Line"), tr("Previous line (←)"), Stride::Line, -1),
            strideButton("nextLine", tr("Line") + " ›", tr("Next line (→)"), Stride::Line, 1),
            strideButton("nextWarp", tr("Warp") + " ›", tr("Next warp (↓)"), Stride::Warp, 1),
            strideButton("nextBarrier", tr("Barrier") + " ›", tr("Next barrier (Shift+→)"), Stride::Barrier, 1),
            Grow{m_slider}, m_count},
        6);
    for (const int which : {0, 1}) {
        auto* button = named(new QPushButton(tr("Go to %1").arg(QChar('A' + which))), which == 0 ? "goToA" : "goToB");
        connect(button, &QPushButton::clicked, this,
            [this, which] { m_canvas->setStep(m_canvas->study()->moment()->threads[which].step); });
        bar->addWidget(button);
        m_marks << button;
    }
    m_count->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %2").arg(8888).arg(8888)));
    setLayout(column({Grow{m_canvas}, bar}, 4));
    m_canvas->takeKeysOf(m_slider);
    connect(m_slider, &QSlider::valueChanged, m_canvas, &ReplayCanvas::setStep);
    connect(m_canvas, &Slide::moved, this, &ReplayView::followStep);
}

QPushButton* ReplayView::strideButton(
    const char* id, const QString& text, const QString& purpose, Stride stride, int direction)
{
    auto* button = named(new QPushButton(text), id, purpose);
    button->setToolTip(purpose);
    button->setAutoRepeat(true);
    connect(button, &QPushButton::clicked, this, [=, this] { m_canvas->advance(stride, direction); });
    return button;
}

void ReplayView::setStudy(const std::shared_ptr<const ReplayStudy>& study)
{
    const QSignalBlocker quietly(m_slider);
    m_slider->setRange(0, study->lastStep());
    m_canvas->setStudy(study, study->openingStep());
    for (qsizetype which = 0; which < m_marks.size(); ++which)
        m_marks[which]->setVisible(study->moment() && which < study->moment()->threads.size());
}

void ReplayView::followStep(int step)
{
    m_slider->setValue(step);
    m_count->setText(tr("%1 of %2").arg(step + 1).arg(m_slider->maximum() + 1));
}

Slide* ReplayView::makeSlide()
{
    auto* slide = new ReplayCanvas(true);
    slide->setStudy(m_canvas->study(), m_canvas->step());
    connect(slide, &Slide::moved, m_canvas, &ReplayCanvas::setStep);
    return slide;
}

int ReplayView::revealedAtFirst() const
{
    return m_canvas->step();
}

} // namespace warpdesk
