#pragma once

#include "core/base/json.h"

#include <QStringList>

namespace warpdesk {

// One thing that tuning varies: a name in the code, or the block.
struct Parameter {
    static constexpr const char* blockName = "block";

    QString name;
    QStringList values; // a block is written as 256, 16x16 or 8x8x4

    [[nodiscard]] bool isBlock() const { return name == blockName; }
    bool operator==(const Parameter&) const = default;

    static void fields(auto& self, auto&& field)
    {
        field("name", self.name);
        field("values", self.values);
    }
};

inline constexpr qsizetype mostTunedSettings = 100'000;

// Every combination of some parameters' values. They are numbered in the order of the lists, with the last parameter
// changing fastest. The block, if it varies, is the last.
struct SearchSpace {
    QList<Parameter> parameters;

    [[nodiscard]] qsizetype count() const;
    // For each parameter, the place of this setting's value in its list.
    [[nodiscard]] QList<qsizetype> placesOf(qsizetype setting) const;
    [[nodiscard]] qsizetype settingAt(const QList<qsizetype>& places) const;
    // A value for each parameter.
    [[nodiscard]] QStringList valuesOf(qsizetype setting) const;
    // Such as "TILE=16, block=32x8".
    [[nodiscard]] QString describe(qsizetype setting) const;
    bool operator==(const SearchSpace&) const = default;

    static void fields(auto& self, auto&& field) { field("parameters", self.parameters); }
};

// Reads what the user typed: each of `defines` is like "TILE=8,16,32", and `blocks` is empty or like "16x16,32x8".
// Throws InputError.
[[nodiscard]] SearchSpace parseSearchSpace(const QStringList& defines, const QString& blocks);

} // namespace warpdesk
