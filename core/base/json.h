#pragma once

#include "core/base/enum_names.h"
#include "core/base/input_error.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QVersionNumber>

#include <array>
#include <chrono>
#include <optional>
#include <utility>

// Values to JSON and back, from one list of fields. A type takes part in one of four ways:
//   struct:  static void fields(auto& self, auto&& field) { field("name", self.name); ... }
//   enum:    constexpr auto namesOf(Enum), as enum_names.h shows
//   text:    QString toString() const, and static T parse(const QString&), which throws InputError
//   custom:  QJsonValue toJson() const, and static T fromJson(const QJsonValue&)
// A field is required unless it is a std::optional or is marked WhenSet. Unknown fields are ignored.
namespace warpdesk {

using Seconds = std::chrono::duration<double>;

namespace json {

// A kind of stored document. Readers accept this version and every older one.
struct Format {
    const char* name;
    int version;
};

// WhenSet, as a third argument of `field`, stores the field only when it is not false, empty or the default. Documents
// that do not use the field then stay as they were.
struct WhenSet { };

template <typename T>
[[nodiscard]] bool isSet(const T& value)
{
    if constexpr (requires { value.isEmpty(); })
        return !value.isEmpty();
    else if constexpr (requires { static_cast<bool>(value); })
        return static_cast<bool>(value);
    else
        return value != T{};
}

// Parses text that holds a JSON object. Like the four functions after it, it throws InputError.
[[nodiscard]] QJsonObject parseObject(const QByteArray& text);
[[nodiscard]] QJsonObject openDocument(const QByteArray& text, Format format);
void require(const QJsonValue& value, QJsonValue::Type type);
[[nodiscard]] qint64 wholeNumber(const QJsonValue& value, qint64 minimum, qint64 maximum);
[[nodiscard]] Seconds boundedSeconds(const QJsonValue& value);
[[noreturn]] void rethrowWithin(const char* field, const InputError& error);

[[nodiscard]] QJsonObject document(QJsonObject body, Format format);
[[nodiscard]] QByteArray indented(const QJsonObject& object);
[[nodiscard]] QByteArray compact(const QJsonObject& object);

template <typename T>
inline constexpr bool isOptional = false;
template <typename T>
inline constexpr bool isOptional<std::optional<T>> = true;
template <typename T>
inline constexpr bool isDuration = false;
template <typename Count, typename Period>
inline constexpr bool isDuration<std::chrono::duration<Count, Period>> = true;
template <typename T>
inline constexpr bool isList = false;
template <typename T>
inline constexpr bool isList<QList<T>> = true;

template <typename T>
[[nodiscard]] QJsonValue write(const T& value)
{
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString> || std::is_floating_point_v<T>) {
        return value;
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (isDuration<T>) {
        return Seconds(value).count();
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return QString::fromLatin1(value.toBase64());
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.toString(Qt::ISODate);
    } else if constexpr (isOptional<T>) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (isList<T>) {
        QJsonArray array;
        for (const auto& item : value)
            array.append(write(item));
        return array;
    } else if constexpr (requires { value.toJson(); }) {
        return value.toJson();
    } else if constexpr (requires { value.toString(); }) {
        return value.toString();
    } else {
        QJsonObject object;
        T::fields(value, [&object](const char* name, const auto& field, auto... whenSet) {
            if constexpr (sizeof...(whenSet) > 0)
                if (!isSet(field))
                    return;
            object[QLatin1String(name)] = write(field);
        });
        return object;
    }
}

// Reads a value from JSON. Throws InputError, which names the field at fault.
template <typename T>
[[nodiscard]] T read(const QJsonValue& value);

template <typename T>
[[nodiscard]] T readFields(const QJsonValue& value)
{
    require(value, QJsonValue::Object);
    T record{};
    T::fields(record, [&value]<typename Field>(const char* name, Field& field, auto... whenSet) {
        if (sizeof...(whenSet) > 0 && value[QLatin1String(name)].isUndefined())
            return;
        try {
            field = read<Field>(value[QLatin1String(name)]);
        } catch (const InputError& error) {
            rethrowWithin(name, error);
        }
    });
    return record;
}

template <typename T>
T read(const QJsonValue& value)
{
    if constexpr (std::is_same_v<T, bool>) {
        require(value, QJsonValue::Bool);
        return value.toBool();
    } else if constexpr (std::is_same_v<T, QString>) {
        require(value, QJsonValue::String);
        return value.toString();
    } else if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, Seconds>) {
        require(value, QJsonValue::Double);
        return T(value.toDouble());
    } else if constexpr (isDuration<T>) {
        return std::chrono::round<T>(boundedSeconds(value));
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return QByteArray::fromBase64(read<QString>(value).toLatin1());
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(wholeNumber(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    } else if constexpr (std::is_enum_v<T>) {
        return parseName<T>(read<QString>(value));
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return QDateTime::fromString(read<QString>(value), Qt::ISODate);
    } else if constexpr (std::is_same_v<T, QVersionNumber>) {
        return QVersionNumber::fromString(read<QString>(value));
    } else if constexpr (isOptional<T>) {
        return value.isNull() || value.isUndefined() ? T() : T(read<typename T::value_type>(value));
    } else if constexpr (isList<T>) {
        require(value, QJsonValue::Array);
        T list;
        for (const auto& item : value.toArray())
            list.append(read<typename T::value_type>(item));
        return list;
    } else if constexpr (requires { T::fromJson(value); }) {
        return T::fromJson(value);
    } else if constexpr (requires { T::parse(QString()); }) {
        return T::parse(read<QString>(value));
    } else {
        return readFields<T>(value);
    }
}

// A table in resources/, which is a JSON object with the rows under `key`.
[[nodiscard]] QJsonValue resourceValue(const QString& path, const char* key);

} // namespace json
} // namespace warpdesk
