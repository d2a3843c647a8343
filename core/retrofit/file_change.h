#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <optional>

namespace warpdesk {

// A range of old lines and the new lines that replace it, counted from 0.
struct Hunk {
    int oldFirst = 0;
    int oldCount = 0;
    int newFirst = 0;
    int newCount = 0;

    static void fields(auto& self, auto&& field)
    {
        field("oldFirst", self.oldFirst);
        field("oldCount", self.oldCount);
        field("newFirst", self.newFirst);
        field("newCount", self.newCount);
    }
};

// A file's bytes, which JSON holds compressed.
struct Contents {
    QByteArray bytes;

    [[nodiscard]] QString toString() const;
    // Throws InputError.
    [[nodiscard]] static Contents parse(const QString& text);

    bool operator==(const Contents&) const = default;
};

struct FileChange {
    QString path; // within the plan's folder
    std::optional<Contents> before; // none where there is no such file
    std::optional<Contents> after;
    QList<Hunk> hunks = {};

    [[nodiscard]] FileChange reversed() const;

    static void fields(auto& self, auto&& field)
    {
        field("path", self.path);
        field("before", self.before);
        field("after", self.after);
        field("hunks", self.hunks);
    }
};

// Throws InputError.
[[nodiscard]] std::optional<Contents> contentsOf(const QString& path);
// The changes as `patch -p1` takes them, with each file's own bytes. UTF-16 is shown as UTF-8.
[[nodiscard]] QByteArray unifiedDiff(const QList<FileChange>& changes);

} // namespace warpdesk
