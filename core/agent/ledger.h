#pragma once

#include "core/base/json.h"

namespace warpdesk {

// What is known about the files in a project's copy, each by its path on the user's machine.
struct Ledger {
    struct Marks {
        QJsonObject byPath;

        [[nodiscard]] QJsonValue toJson() const { return byPath; }
        [[nodiscard]] static Marks fromJson(const QJsonValue& value) { return {value.toObject()}; }
    };

    QString projectFolder;
    QString drive; // what the copy's root stands for: “C:”, a share's first slash, or nothing
    QString installation; // whose tools the copy is fitted to; empty while its files change
    Marks received; // the hash of each as it last came
    Marks returned; // the same for those that last went the other way
    QStringList written; // by a program, and not yet taken back
    std::optional<Marks> watched; // the size and time of each when a program started, until its writing is noted

    static void fields(auto& self, auto&& field)
    {
        field("projectFolder", self.projectFolder);
        field("drive", self.drive);
        field("installation", self.installation);
        field("received", self.received);
        field("returned", self.returned);
        field("written", self.written);
        field("watched", self.watched);
    }
};

// Another release may have written it, and a job that was cut short leaves its work in it.
inline constexpr json::Format ledgerFormat{"warpdesk-copy", 1};

} // namespace warpdesk
