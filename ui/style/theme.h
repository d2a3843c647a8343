#pragma once

#include "core/findings/finding.h"
#include "core/workspace/appearance.h"

#include <QColor>
#include <QFont>
#include <QIcon>

class QWidget;

namespace warpdesk {

struct Theme {
    Appearance appearance;
    QColor window;
    QColor surface;
    QColor border;
    QColor hover;
    QColor selection;
    QColor text;
    QColor muted;
    QColor accent;
    QColor good;
    QColor warning;
    QColor blocker;

    // Colour-blind safe. Past the last colour they repeat, with other markers.
    [[nodiscard]] QColor seriesColour(int style) const;
};

[[nodiscard]] const Theme& themeFor(Appearance appearance);
[[nodiscard]] const Theme& currentTheme();
// Widgets that paint for themselves hear of it as QEvent::StyleChange.
void applyTheme(Appearance appearance);

// Applies the theme while a window is open, in two steps, so that the window keeps answering.
void switchTheme(QWidget& window, Appearance appearance);

// An icon from resources/icons that is painted in the theme's colour of the moment, sharp at any scale.
[[nodiscard]] QIcon themedIcon(const QString& name, QColor Theme::*colour = &Theme::muted);
[[nodiscard]] QIcon severityIcon(Severity severity);

} // namespace warpdesk
