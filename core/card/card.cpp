#include "core/card/card.h"

#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace warpdesk {
namespace {

constexpr qint64 largestCardBytes = 1 << 20;
constexpr qsizetype longestCardName = 100;

// The shortest text that reads back as the same number, in any locale.
QString exactText(double number)
{
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

void requireOneLine(const char* field, const QString& text)
{
    const auto breaksLine = [](QChar each) { return each.category() == QChar::Other_Control; };
    if (text.trimmed().isEmpty() || text.size() > longestCardName || std::ranges::any_of(text, breaksLine))
        json::rethrowWithin(field, InputError(Tr::tr("Give one line of 1 to %1 characters.").arg(longestCardName)));
}

void requireWithin(const char* field, const QJsonValue& value, double least, double most)
{
    if (!value.isDouble() || (value.toDouble() >= least && value.toDouble() <= most))
        return;
    json::rethrowWithin(field,
        InputError(Tr::tr("%1 is not between %2 and %3. Is it in the unit that the name gives?")
                       .arg(exactText(value.toDouble()), exactText(least), exactText(most))));
}

// So that "RTX 3060" and "rtx-3060" both name rtx3060.
QString looseName(const QString& name)
{
    static const QRegularExpression ignored(R"(nvidia|geforce|tesla|[\s_-])");
    return name.toLower().remove(ignored);
}

QList<Card> readShippedCards()
{
    QList<Card> cards;
    for (const QFileInfo& file : QDir(":/cards").entryInfoList(QDir::Files, QDir::Name))
        cards << parseCard(readFile(file.filePath()));
    std::ranges::stable_sort(cards, {}, &Card::basis);
    return cards;
}

} // namespace

Card Card::fromJson(const QJsonValue& value)
{
    Card card;
    numbers(card, [&](const char* key, const auto& member, double least, double most) {
        const QJsonValue given = value[QLatin1String(key)];
        const bool mayBeZero = static_cast<const void*>(&member) == &card.tensorOperationsPerSecond;
        if (!mayBeZero || given.toDouble() != 0)
            requireWithin(key, given, least, most);
    });
    card = json::readFields<Card>(value);
    requireOneLine("id", card.id);
    requireOneLine("name", card.name);
    return card;
}

const QList<Card>& shippedCards()
{
    static const QList<Card> cards = readShippedCards();
    return cards;
}

const Card& defaultCard()
{
    return *std::ranges::find(shippedCards(), QString("h100"), &Card::id);
}

Card loadCard(const QString& nameOrFile)
{
    QStringList ids;
    for (const Card& card : shippedCards()) {
        if (looseName(nameOrFile) == looseName(card.id) || looseName(nameOrFile) == looseName(card.name))
            return card;
        ids << card.id;
    }
    if (!QFileInfo::exists(nameOrFile))
        throw InputError(Tr::tr("“%1” is neither a file nor one of the cards that come with Warpdesk: %2.")
                             .arg(nameOrFile, ids.join(", ")));
    const QByteArray text = readInput(nameOrFile, largestCardBytes);
    try {
        return parseCard(text);
    } catch (const InputError& error) {
        throw InputError(Tr::tr("Cannot use %1 as a card. %2").arg(nameOrFile, error.message()));
    }
}

Card parseCard(const QByteArray& text)
{
    return json::read<Card>(json::openDocument(text, cardFormat));
}

QByteArray cardAsFile(const Card& card)
{
    return json::indented(json::document(json::write(card).toObject(), cardFormat));
}

QString cardVariable(const Card& card)
{
    QString text;
    Card::numbers(card, [&text](const char* key, auto value, double /*least*/, double /*most*/) {
        text += QString("%1=%2 ").arg(QLatin1String(key), exactText(static_cast<double>(value)));
    });
    return text + "name=" + card.name;
}

} // namespace warpdesk
