#pragma once

#include <QStringList>

#include <algorithm>
#include <array>
#include <stdexcept>

// The names under which an enum's values are stored and typed. An enum takes part by listing them beside itself:
//   constexpr auto namesOf(Colour /*tag*/) { return enumNames<Colour>({{Colour::Red, "red"}, ...}); }
namespace warpdesk {

template <typename Enum>
struct EnumName {
    Enum value;
    const char* name;
};

// Makes the list for namesOf. It does not compile if a value is listed twice, or is left out before the last one.
template <typename Enum, std::size_t Count>
[[nodiscard]] consteval auto enumNames(const EnumName<Enum> (&pairs)[Count])
{
    // Plain loops, since every source file would instantiate a range algorithm for every enum.
    std::array<EnumName<Enum>, Count> names{};
    std::array<bool, Count> isNamed{};
    for (std::size_t index = 0; index < Count; ++index) {
        const auto value = static_cast<std::size_t>(pairs[index].value);
        if (value >= Count || isNamed[value])
            throw std::logic_error("Each value of the enum needs exactly one name");
        isNamed[value] = true;
        names[index] = pairs[index];
    }
    return names;
}

template <typename Enum>
[[nodiscard]] QString nameOf(Enum value)
{
    for (const auto& pair : namesOf(value))
        if (pair.value == value)
            return QString::fromLatin1(pair.name);
    throw std::logic_error("A value of the enum has no name");
}

template <typename Enum>
[[nodiscard]] QList<Enum> allValues()
{
    QList<Enum> values;
    for (const auto& pair : namesOf(Enum{}))
        values << pair.value;
    return values;
}

template <typename Enum>
[[nodiscard]] QStringList allNames()
{
    QStringList names;
    for (const auto& pair : namesOf(Enum{}))
        names << QString::fromLatin1(pair.name);
    return names;
}

// Finds `name` among `choices`, ignoring case and surrounding space. Throws InputError, which lists the choices.
[[nodiscard]] qsizetype indexOfChoice(const QString& name, const QStringList& choices);

// The value with that name. Throws InputError, which lists the names.
template <typename Enum>
[[nodiscard]] Enum parseName(const QString& name)
{
    return allValues<Enum>().at(indexOfChoice(name, allNames<Enum>()));
}

} // namespace warpdesk
