#pragma once

#include <QStringList>

#include <array>

namespace warpdesk {

enum class Severity { Note, Warning, Blocker };
constexpr auto namesOf(Severity /*tag*/)
{
    return std::array{"note", "warning", "blocker"};
}

// Something that is wrong or worth knowing. The words are in the catalogue, under the id.
struct Finding {
    QString id;
    Severity severity = Severity::Blocker;
    QStringList arguments;
    QString evidence; // the tool's own words

    bool operator==(const Finding&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("id", self.id);
        field("severity", self.severity);
        field("arguments", self.arguments);
        field("evidence", self.evidence);
    }
};

} // namespace warpdesk
