#include "core/run/glossary.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace warpdesk {
namespace {

struct GlossaryEntry {
    QString term;
    QString words; // its spellings, with commas between them
    QString text;

    [[nodiscard]] Term translated() const { return {translateResource(term), translateResource(text)}; }

    static void fields(auto& self, auto&& field)
    {
        field("term", self.term);
        field("words", self.words);
        field("text", self.text);
    }
};

const QList<GlossaryEntry>& entries()
{
    static const auto all = json::read<QList<GlossaryEntry>>(json::resourceValue(":/glossary.json", "terms"));
    return all;
}

// Chinese has no spaces, so only Latin letters make a word longer. One that ends in "_" is a prefix.
bool hasWord(const QString& text, const QString& word)
{
    const auto joins = [&text](qsizetype outside, QChar inside) {
        return outside >= 0 && outside < text.size() && text[outside].script() == QChar::Script_Latin
            && inside.script() == QChar::Script_Latin;
    };
    for (qsizetype at = 0; (at = text.indexOf(word, at, Qt::CaseInsensitive)) >= 0; ++at)
        if (!joins(at - 1, word.front()) && !joins(at + word.size(), word.back()))
            return true;
    return false;
}

} // namespace

QList<Term> allTerms()
{
    QList<Term> terms;
    for (const GlossaryEntry& entry : entries())
        terms << entry.translated();
    return terms;
}

QList<Term> termsIn(const QString& text)
{
    QList<Term> terms;
    for (const GlossaryEntry& entry : entries()) {
        const QStringList words = (entry.words + ", " + translateResource(entry.words)).split(", ");
        if (std::ranges::any_of(words, [&](const QString& word) { return hasWord(text, word); }))
            terms << entry.translated();
    }
    return terms;
}

} // namespace warpdesk
