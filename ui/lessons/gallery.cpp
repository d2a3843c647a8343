#include "ui/lessons/gallery.h"

#include "core/run/lesson_text.h"
#include "ui/style/fonts.h"
#include "ui/widgets/parts.h"

#include <QFile>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace warpdesk {
namespace {

constexpr int questionRole = Qt::AccessibleDescriptionRole;
constexpr int extentRole = Qt::UserRole;

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(QListView* view)
        : QStyledItemDelegate(view)
        , m_view(view)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_view->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const int line = option.fontMetrics.height();
        const QRect frame = option.rect.adjusted(0, 0, -12, -12);
        const QRect inside = frame.adjusted(14, 14, -14, -10);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver) ? theme.accent : theme.border);
        painter->setBrush(theme.surface);
        painter->drawRoundedRect(QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

        const QRect picture(inside.topLeft(), QSize(4 * line, 4 * line));
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme.selection);
        painter->drawRoundedRect(picture, 8, 8);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture.adjusted(10, 10, -10, -10));

        const auto write = [&](int top, const QString& text, const QFont& font, const QColor& colour, int flags) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(inside.adjusted(0, top, 0, 0), flags, text);
        };
        write(0, QString::number(index.row() + 1), scaledFont(1.25, QFont::DemiBold), theme.muted, Qt::AlignRight);
        write(19 * line / 4, index.data().toString(), scaledFont(1.25, QFont::DemiBold), theme.text, Qt::AlignLeft);
        write(26 * line / 4, index.data(questionRole).toString(), option.font, theme.muted, Qt::TextWordWrap);
        write(0, index.data(extentRole).toString(), scaledFont(0.88), theme.muted, Qt::AlignBottom);
        painter->restore();
    }

private:
    QListView* m_view;
};

} // namespace

Gallery::Gallery()
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new CardPainter(this));
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::itemClicked, this, &Gallery::opened);
}

void Gallery::setLessons(const QList<Lesson>& lessons)
{
    clear();
    for (const Lesson& lesson : lessons) {
        const LessonText text = lessonText(lesson.id);
        const QString icon = "lesson-" + lesson.id;
        auto* item = new QListWidgetItem(
            themedIcon(QFile::exists(":/icons/" + icon + ".svg") ? icon : "lessons", &Theme::accent), text.title, this);
        item->setData(questionRole, text.question);
        const auto steps = std::ranges::count_if(lesson.series, [&](const Series& series) {
            return series.peer.isEmpty() && (lesson.isStep(series) || series.role == Role::Stopwatch);
        });
        item->setData(extentRole,
            (text.demo ? tr("A live demo, %1 steps and an exercise") : tr("%1 steps and an exercise")).arg(steps));
    }
}

void Gallery::resizeEvent(QResizeEvent* event)
{
    const int line = fontMetrics().height();
    const int room = width() - verticalScrollBar()->sizeHint().width() - 8;
    setGridSize({room / std::clamp(room / (15 * line), 1, 4), 16 * line});
    QListWidget::resizeEvent(event);
}

void Gallery::keyPressEvent(QKeyEvent* event)
{
    if (currentItem() != nullptr && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space}.contains(event->key()))
        emit opened();
    else
        QListWidget::keyPressEvent(event);
}

} // namespace warpdesk
