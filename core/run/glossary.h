#pragma once

#include <QList>
#include <QString>

// CUDA's words for a newcomer, from resources/glossary.json.
namespace warpdesk {

struct Term {
    QString name;
    QString meaning;

    bool operator==(const Term&) const = default;
};

// Lists the glossary's terms, in an order where each builds on those before it.
[[nodiscard]] QList<Term> allTerms();
// Lists the terms that `text` uses, in English or in the current language, in the glossary's order.
[[nodiscard]] QList<Term> termsIn(const QString& text);

} // namespace warpdesk
