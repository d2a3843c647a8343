#include "core/findings/catalogue_data.h"

#include <QRegularExpression>

namespace warpdesk::catalogue {
namespace {

struct Term {
    QString name;
    QString pattern;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("pattern", self.pattern);
    }
};

} // namespace

Sign Sign::fromJson(const QJsonValue& value)
{
    if (value.isString())
        return {{value.toString()}};
    return {json::read<QStringList>(value["all"]), json::read<QStringList>(value["none"].toArray()),
        value["weak"].toBool()};
}

QList<Fact> Remedy::needs() const
{
    static const QRegularExpression placeholder(R"(\{([a-z-]+)\})");
    QList<Fact> needed = when;
    for (const auto& match : placeholder.globalMatch(text + command))
        needed << parseName<Fact>(match.captured(1));
    return needed;
}

bool Remedy::suits(const Finding& finding) const
{
    return findingIds.contains(finding.id)
        && std::ranges::all_of(needs(), [&](Fact fact) { return finding.fact(fact).has_value(); });
}

const QList<Entry>& entries()
{
    static const QList<Entry> all = [] {
        QList<Entry> read;
        for (const char* file :
            {"failures", "setup-findings", "findings", "change-findings", "remote-findings", "card-findings",
                "benchmark-findings", "trace-findings", "replay-findings", "kernels/emulator/findings"}) {
            const QString path = QString(":/%1.json").arg(file);
            const auto sharedTags = json::read<QList<FindingTag>>(json::resourceValue(path, "tags").toArray());
            for (Entry& entry : json::read<QList<Entry>>(json::resourceValue(path, "findings"))) {
                entry.tags << sharedTags;
                read << entry;
            }
        }
        return read;
    }();
    return all;
}

const Entry* find(const FindingId& id)
{
    const auto entry = std::ranges::find(entries(), id, &Entry::id);
    return entry == entries().end() ? nullptr : &*entry;
}

const QList<Remedy>& remedies()
{
    static const auto all = json::read<QList<Remedy>>(json::resourceValue(":/remedies.json", "remedies"));
    return all;
}

QString expandTerms(QString pattern)
{
    static const auto terms = json::read<QList<Term>>(json::resourceValue(":/failures.json", "terms"));
    for (auto term = terms.rbegin(); term != terms.rend(); ++term) // a term may use those before it
        pattern.replace("{{" + term->name + "}}", term->pattern);
    return pattern;
}

} // namespace warpdesk::catalogue
