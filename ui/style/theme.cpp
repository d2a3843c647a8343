#include "ui/style/theme.h"

#include "core/base/files.h"

#include <QApplication>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QPalette>
#include <QTimer>
#include <QWidget>

namespace warpdesk {
namespace {

Appearance& currentAppearance()
{
    static Appearance appearance = Appearance::Light;
    return appearance;
}

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(const QString& name, QColor Theme::*colour)
        : m_file(":/icons/" + name + ".svg")
        , m_colour(colour)
    {
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(painter->deviceTransform().mapRect(rect).size(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QImageReader reader(m_file);
        reader.setScaledSize(size);
        QPixmap pixmap = QPixmap::fromImage(reader.read());
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), mode == QIcon::Disabled ? currentTheme().muted : currentTheme().*m_colour);
        return pixmap;
    }

private:
    QString m_file;
    QColor Theme::*m_colour;
};

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::Highlight, theme.selection);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@window", theme.window},
        {"@surface", theme.surface}, {"@border", theme.border}, {"@hover", theme.hover},
        {"@selection", theme.selection}, {"@text", theme.text}, {"@muted", theme.muted}, {"@accent", theme.accent},
        {"@warning", theme.warning}, {"@blocker", theme.blocker}};
    QString sheet = QString::fromUtf8(readFile(":/style.qss"));
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

QColor Theme::seriesColour(int style) const
{
    // Okabe and Ito's palette, with violet and grey in place of its faint yellow, and three more for the longest
    // lessons.
    constexpr std::array<QRgb, 12> onLight{0xE69F00, 0xD55E00, 0x0072B2, 0x009E73, 0x2B2F36, 0x56B4E9, 0xCC79A7,
        0x6A4FC4, 0x8C8C8C, 0xA3195B, 0x7F9A00, 0x7A4B1E};
    constexpr std::array<QRgb, 12> onDark{0xF0B429, 0xF0742A, 0x3D9BE9, 0x1FBF92, 0xE8EAED, 0x9AD7F7, 0xE093BE,
        0xA18BF0, 0x9A9A9A, 0xF2507D, 0xB5D334, 0xB98A5E};
    return (appearance == Appearance::Light ? onLight : onDark).at(static_cast<std::size_t>(style) % onLight.size());
}

const Theme& themeFor(Appearance appearance)
{
    static const Theme light{Appearance::Light, 0xF4F5F7, 0xFFFFFF, 0xD9DDE3, 0xEEF1F5, 0xDFE9FB, 0x1B2028, 0x5F6875,
        0x2563D9, 0x15803D, 0xB45309, 0xC62828};
    static const Theme dark{Appearance::Dark, 0x16191E, 0x1F232A, 0x373D47, 0x2A3039, 0x263B5E, 0xE6E9EE, 0x9AA3B0,
        0x3B78EA, 0x4CC77C, 0xF0B040, 0xF47A72};
    return appearance == Appearance::Light ? light : dark;
}

const Theme& currentTheme()
{
    return themeFor(currentAppearance());
}

void applyTheme(Appearance appearance)
{
    currentAppearance() = appearance;

    QApplication::setPalette(paletteOf(currentTheme()));
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
}

void switchTheme(QWidget& window, Appearance appearance)
{
    currentAppearance() = appearance;
    window.setUpdatesEnabled(false);
    qApp->setStyleSheet({}); // replacing one sheet with another would restyle each widget once for every ancestor
    QTimer::singleShot(std::chrono::milliseconds(10), &window, [&window] {
        applyTheme(currentAppearance());
        window.setUpdatesEnabled(true);
    });
}

QIcon themedIcon(const QString& name, QColor Theme::*colour)
{
    return QIcon(new ThemedIconEngine(name, colour));
}

QIcon severityIcon(Severity severity)
{
    if (severity == Severity::Note)
        return themedIcon("note");
    return severity == Severity::Warning ? themedIcon("warning", &Theme::warning)
                                         : themedIcon("blocker", &Theme::blocker);
}

} // namespace warpdesk
