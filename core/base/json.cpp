#include "core/base/json.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QJsonDocument>

namespace warpdesk {

namespace json {

QJsonObject parseObject(const QByteArray& text)
{
    QJsonParseError error{};
    const QJsonDocument parsed = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(Tr::tr("It is not valid JSON: %1 at line %2.")
                             .arg(error.errorString())
                             .arg(text.left(error.offset).count('\n') + 1));
    if (!parsed.isObject())
        throw InputError(Tr::tr("It is not a JSON object."));
    return parsed.object();
}

QJsonObject openDocument(const QByteArray& text, Format format)
{
    const QJsonObject object = parseObject(text);
    const int version = object["version"].toInt();
    if (object["format"].toString() != QLatin1String(format.name))
        throw InputError(Tr::tr("It is not a %1 document.").arg(QLatin1String(format.name)));
    if (version < 1)
        throw InputError(Tr::tr("Its “version” must be a whole number from 1 up, with no quotation marks."));
    if (version > format.version)
        throw InputError(Tr::tr("A newer Warpdesk wrote it: its format is version %1, and this one reads up to %2.")
                             .arg(version)
                             .arg(format.version));
    return object;
}

void require(const QJsonValue& value, QJsonValue::Type type)
{
    if (value.type() != type)
        throw InputError(
            value.isUndefined() ? Tr::tr("This field is missing.") : Tr::tr("The value has the wrong type."));
}

qint64 wholeNumber(const QJsonValue& value, qint64 minimum, qint64 maximum)
{
    require(value, QJsonValue::Double);
    const qint64 number = value.toInteger();
    if (static_cast<double>(number) != value.toDouble() || number < minimum || number > maximum)
        throw InputError(Tr::tr("The value is not a whole number in range."));
    return number;
}

Seconds boundedSeconds(const QJsonValue& value)
{
    constexpr std::chrono::years longest(100); // so that the difference of two still fits in nanoseconds
    const auto seconds = read<Seconds>(value);
    if (std::chrono::abs(seconds) > longest)
        throw InputError(Tr::tr("The time is longer than 100 years."));
    return seconds;
}

void rethrowWithin(const char* field, const InputError& error)
{
    throw InputError(QString("%1: %2").arg(QLatin1String(field), error.message()));
}

QJsonObject document(QJsonObject body, Format format)
{
    body["format"] = format.name;
    body["version"] = format.version;
    return body;
}

QByteArray indented(const QJsonObject& object)
{
    return QJsonDocument(object).toJson();
}

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonValue resourceValue(const QString& path, const char* key)
{
    return parseObject(readFile(path)).value(QLatin1String(key));
}

} // namespace json
} // namespace warpdesk
