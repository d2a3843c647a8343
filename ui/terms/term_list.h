#pragma once

#include "core/run/glossary.h"

class QLayout;
class QWidget;

namespace warpdesk {

// Lays out each term beside its meaning.
[[nodiscard]] QLayout* termList(const QList<Term>& terms);
// Opens the glossary, with the terms that `window` shows at its top.
void showTermsOf(QWidget& window);

} // namespace warpdesk
