#include "tests/fuzz/mutators.h"

#include <QJsonArray>
#include <QRegularExpression>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(char* data, size_t size, size_t room);

namespace warpdesk::fuzz {
namespace {

const QByteArrayList edgeNumbers{"0", "1", "2", "-1", "33", "1025", "65536", "2147483647", "-2147483648", "4294967296",
    "9007199254740992", "9223372036854775807", "-9223372036854775808", "99999999999999999999", "0.5", "1e-15", "1e9",
    "1e-320", "1e308", "-1e308"};

QByteArray mutateBytes(QByteArray bytes)
{
    const qsizetype size = bytes.size();
    bytes.resize(size + 64);
    return bytes.left(static_cast<qsizetype>(LLVMFuzzerMutate(bytes.data(), size, bytes.size())));
}

struct Part {
    qsizetype start = 0;
    qsizetype size = 0;
};

// The first match after some random place.
Part anyMatch(const QRegularExpression& pattern, const QByteArray& text, QRandomGenerator& random)
{
    const auto match = pattern.match(QString::fromLatin1(text), random.bounded(text.size() + 1));
    return match.hasMatch() ? Part{match.capturedStart(), match.capturedLength()} : Part{text.size()};
}

Part anyWords(const QByteArray& text, QRandomGenerator& random)
{
    static const QList<QRegularExpression> patterns{QRegularExpression(R"(\b\w+|[^\w\s])"),
        QRegularExpression(R"((?:\b\w++\s*+|[^\w\s]\s*+){2,4})"), QRegularExpression(R"((?<=\n).*\n)")};
    return anyMatch(anyOf(patterns, random), text, random);
}

QByteArray withLineMoved(const QByteArray& text, QRandomGenerator& random)
{
    QByteArrayList lines = text.split('\n');
    lines.move(random.bounded(lines.size()), random.bounded(lines.size()));
    return lines.join('\n');
}

using Path = QList<QJsonValue>; // keys and indices

// What a document holds, by the names of its fields. Picking a name first keeps long lists from taking every change.
struct Contents {
    QMap<QString, QList<Path>> places;
    QMap<QString, QJsonArray> values;

    void add(const QString& name, const QJsonValue& value, const Path& path)
    {
        places[name] << path;
        values[name] << value;
        const QJsonObject object = value.toObject();
        for (auto field = object.begin(); field != object.end(); ++field)
            add(field.key(), field.value(), path + Path{field.key()});
        const QJsonArray list = value.toArray();
        for (int index = 0; index < list.size(); ++index)
            add(name + "[]", list[index], path + Path{index});
    }
};

QJsonValue changedAt(const QJsonValue& value, const Path& path, const QJsonValue& replacement)
{
    if (path.isEmpty())
        return replacement;
    if (path.first().isString() && value.isObject()) {
        QJsonObject object = value.toObject();
        object.insert(path.first().toString(), changedAt(value[path.first().toString()], path.mid(1), replacement));
        return object;
    }
    QJsonArray list = value.toArray();
    list.replace(path.first().toInt(), changedAt(list.at(path.first().toInt()), path.mid(1), replacement));
    return list;
}

QJsonValue changedList(QJsonArray list, QRandomGenerator& random)
{
    if (list.size() < 2 || random.bounded(4) == 0)
        return random.bounded(2) == 0 || list.isEmpty() ? QJsonArray() : QJsonArray{anyOf(list, random), list.first()};
    const QJsonValue taken = list.takeAt(random.bounded(list.size()));
    for (int copies = random.bounded(3); copies > 0; --copies)
        list.insert(random.bounded(list.size() + 1), taken);
    return list;
}

QJsonValue changed(const QJsonValue& value, QRandomGenerator& random)
{
    static const QStringList edgeTexts{
        "", " ", "%1 %2", "{1} {9:bytes}", "<b>&", "=1\n\"", "-1", "0.0", "2147483647.9"};
    if (value.isBool())
        return !value.toBool();
    if (value.isArray())
        return changedList(value.toArray(), random);
    if (value.isString())
        return random.bounded(2) == 0 ? anyOf(edgeTexts, random)
                                      : QString::fromUtf8(mutateText(value.toString().toUtf8(), random));
    if (value.isObject())
        return QJsonValue::Null;
    const QByteArray number = anyOf(edgeNumbers, random);
    bool isWhole = false;
    const qint64 whole = number.toLongLong(&isWhole);
    return isWhole ? QJsonValue(whole) : QJsonValue(number.toDouble());
}

} // namespace

QByteArray mutateText(QByteArray text, QRandomGenerator& random)
{
    static const QByteArrayList donors = seeds();
    static const QRegularExpression number(R"(\d+)");
    const Part words = anyWords(text, random);
    switch (random.bounded(8)) {
    case 0: {
        const Part digits = anyMatch(number, text, random);
        return text.replace(digits.start, digits.size, anyOf(edgeNumbers, random));
    }
    case 1: // seldom a long one, since all that descend from it are slow
        return text.insert(words.start, text.mid(words.start, words.size).repeated(random.bounded(32) == 0 ? 2000 : 1));
    case 2:
        return text.remove(words.start, words.size);
    case 3:
        return withLineMoved(text, random);
    case 4:
    case 5: {
        const QByteArray donor = anyOf(donors, random);
        const Part given = anyWords(donor, random);
        return text.replace(words.start, random.bounded(2) * words.size, donor.mid(given.start, given.size));
    }
    default:
        return mutateBytes(text);
    }
}

QJsonObject mutateJson(const QJsonObject& object, QRandomGenerator& random)
{
    // Every value that was ever met under a name, which is how an enum gets another of its own.
    static QMap<QString, QJsonArray> known;
    Contents contents;
    contents.add({}, object, {});
    const QString name = anyOf(contents.places.keys(), random);
    if (const QJsonValue met = anyOf(contents.values[name], random); known[name].size() < 100)
        known[name] << met;

    const QJsonValue replacement
        = random.bounded(3) == 0 ? anyOf(known[name], random) : changed(anyOf(contents.values[name], random), random);
    const QList<Path> all = contents.places[name];
    QJsonValue result = object;
    // A field may hold one of its own name, so the inner ones go first.
    const QList<Path> paths
        = random.bounded(3) == 0 ? QList<Path>(all.rbegin(), all.rend()) : QList<Path>{anyOf(all, random)};
    for (const Path& path : paths)
        result = changedAt(result, path, replacement);
    return result.toObject();
}

} // namespace warpdesk::fuzz
