#include "ui/lessons/grid_view.h"

#include "ui/lessons/grid_picture.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <QScrollArea>
#include <QSpinBox>

namespace warpdesk {
namespace {

QSpinBox* counter(const char* id, int largest)
{
    auto* box = named(new QSpinBox, id);
    box->setRange(1, largest);
    box->setMinimumWidth(6 * box->fontMetrics().height());
    return box;
}

} // namespace

GridView::GridView()
    : m_columns(counter("gridColumns", 4096))
    , m_rows(counter("gridRows", 256))
    , m_blockX(counter("gridBlockX", 1024))
    , m_blockY(counter("gridBlockY", 64))
    , m_launch(label({}, Text::Code))
    , m_picture(named(new GridPicture, "gridPicture", tr("The threads. The arrow keys choose one.")))
    , m_area(new QScrollArea)
    , m_thread(named(paragraph({}, Text::Code), "gridThread"))
    , m_summary(named(paragraph({}), "gridSummary"))
{
    setObjectName("gridView");
    m_area->setWidget(m_picture);
    m_picture->setAutoFillBackground(false);
    m_area->viewport()->setAutoFillBackground(false);
    m_area->setAlignment(Qt::AlignCenter);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_area->installEventFilter(this);
    m_thread->setMinimumHeight(3 * m_thread->fontMetrics().lineSpacing());
    m_launch->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    QBoxLayout* controls
        = row({captioned(tr("Columns"), m_columns), captioned(tr("Rows"), m_rows), captioned("blockDim.x", m_blockX),
                  captioned("blockDim.y", m_blockY), Stretch{}, m_launch},
            12);
    QLabel* key = paragraph(tr("One thread for each element. Colours are blocks, shades are warps, and idle threads "
                               "are hatched. Point at a thread."),
        Text::Muted);
    setLayout(column({card(column({controls, key, Grow{m_area}, m_thread, m_summary}, 10), pageMargin)}));

    for (const QSpinBox* box : {m_columns, m_rows, m_blockX, m_blockY})
        connect(box, &QSpinBox::valueChanged, this, &GridView::showGrid);
    connect(m_picture, &GridPicture::choiceChanged, this, &GridView::showThread);
}

void GridView::setLesson(const Lesson& lesson)
{
    const bool isMatrix = isSide(lesson.sizeUnit);
    m_columns->setValue(isMatrix ? 28 : 200);
    m_rows->setValue(isMatrix ? 14 : 1);
    m_blockX->setValue(isMatrix ? 16 : 64);
    m_blockY->setValue(isMatrix ? 4 : 1);
}

ThreadGrid GridView::grid() const
{
    return {{m_columns->value(), m_rows->value()}, {m_blockX->value(), m_blockY->value()}};
}

void GridView::showGrid()
{
    m_launch->setText(grid().launch());
    m_summary->setText(grid().summary());
    m_picture->setGrid(grid());
    m_picture->fitInto(m_area->maximumViewportSize());
}

void GridView::showThread()
{
    m_thread->setText(grid().describe(m_picture->chosen()));
    m_picture->setAccessibleDescription(m_thread->text());
    if (const QPoint middle = m_picture->cellOf(m_picture->chosen()).center(); !m_picture->underMouse())
        m_area->ensureVisible(middle.x(), middle.y());
}

bool GridView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_picture->fitInto(m_area->maximumViewportSize());
    return QWidget::eventFilter(watched, event);
}

} // namespace warpdesk
