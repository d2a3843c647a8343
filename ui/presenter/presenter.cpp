#include "ui/presenter/presenter.h"

#include "core/base/tr.h"
#include "ui/presenter/plot_slide.h"
#include "ui/widgets/parts.h"

#include <QScreen>
#include <QShortcut>
#include <QToolTip>

namespace warpdesk {
namespace {

constexpr int everything = std::numeric_limits<int>::max();

template <typename Widget>
Widget* visibleIn(const QWidget& page)
{
    const QList<Widget*> all = page.findChildren<Widget*>();
    const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
    return visible != all.end() ? *visible : nullptr;
}

} // namespace

Presenter::Presenter(Slide* slide, int revealed, QWidget* parent)
    : QFrame(parent, Qt::Window)
    , m_slide(slide)
    , m_next(named(new ElidedLabel(Text::Plain), "presenterNext"))
    , m_keys(label({}, Text::Muted))
{
    setObjectName("presenter");
    setWindowTitle(tr("Warpdesk: presenter"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_keys->setText((slide->keys() + "     " + tr("→ next     ← back     A all     Esc leave")).trimmed());
    QBoxLayout* hints = row({Grow{m_next}, m_keys}, pageMargin);
    hints->setContentsMargins(2 * pageMargin, 0, 2 * pageMargin, gap);
    QBoxLayout* contents = column({Grow{slide}, hints}, 0);
    contents->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(contents);

    const auto onKeys = [this](std::initializer_list<Qt::Key> keys, const std::function<void()>& action) {
        for (const Qt::Key key : keys)
            new QShortcut(key, this, action);
    };
    const auto shown = [this] { return std::min(m_revealed, static_cast<int>(m_slide->parts().size())); };
    onKeys({Qt::Key_Right, Qt::Key_Space, Qt::Key_PageDown},
        [=, this] { reveal(shown() + 1 >= m_slide->parts().size() ? everything : shown() + 1); });
    onKeys({Qt::Key_Left, Qt::Key_Backspace, Qt::Key_PageUp}, [=, this] { reveal(std::max(0, shown() - 1)); });
    onKeys({Qt::Key_A, Qt::Key_End}, [this] { reveal(everything); });
    onKeys({Qt::Key_Home}, [this] { reveal(0); });
    onKeys({Qt::Key_Escape, Qt::Key_F11}, [this] { close(); });
    connect(slide, &Slide::partsChanged, this, [this] { reveal(m_revealed); });
    connect(slide, &Slide::moved, this, &Presenter::reveal);
    reveal(revealed);

    setGeometry(parent->screen()->geometry());
    showFullScreen();
    activateWindow();
    slide->setFocus();
}

void Presenter::reveal(int count)
{
    m_revealed = count;
    m_slide->reveal(count);
    const QStringList parts = m_slide->parts();
    m_next->setText(count < parts.size() ? tr("Next: %1").arg(parts[count]) : m_slide->caption());
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    const int unit = std::min(height(), width() * 9 / 16);
    m_next->setStyleSheet(QString("font-size: %1px; font-weight: 600").arg(std::max(13, unit / 38)));
    m_keys->setStyleSheet(QString("font-size: %1px").arg(std::max(11, unit / 60)));
}

bool presentWhatIsIn(QWidget& page)
{
    if (auto* source = visibleIn<SlideSource>(page)) {
        new Presenter(source->makeSlide(), source->revealedAtFirst(), source);
        return true;
    }
    if (auto* plot = visibleIn<PlotWidget>(page)) {
        new Presenter(new PlotSlide(*plot), 1, plot);
        return true;
    }
    return false;
}

QToolButton* presentButton()
{
    QToolButton* button
        = named(flatButton("present", Tr::tr("Present on the whole screen (F11)")), "present", Tr::tr("Present"));
    button->setIconSize({18, 18});
    QObject::connect(button, &QToolButton::clicked, [button] {
        for (QWidget* around = button; around != nullptr; around = around->parentWidget())
            if (presentWhatIsIn(*around))
                return;
        QToolTip::showText(
            button->mapToGlobal(button->rect().bottomLeft()), Tr::tr("There is no plot to present yet."), button);
    });
    return button;
}

} // namespace warpdesk
