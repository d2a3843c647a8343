#include "core/retrofit/byte_text.h"

#include <QStringDecoder>

namespace warpdesk {

QString ByteText::decoded() const
{
    return QStringDecoder(
        QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless)(bytes());
}

QList<Span> ByteText::lines() const
{
    QList<Span> found;
    for (qsizetype start = 0; start < size(); start = found.last().end) {
        const qsizetype ending = m_latin1.indexOf('\n', start);
        found.append({start, ending < 0 ? size() : ending + 1});
    }
    return found;
}

ByteMatch ByteText::match(const QRegularExpression& pattern, qsizetype from) const
{
    return ByteMatch(pattern.match(m_latin1, from));
}

ByteMatches ByteText::matches(const QRegularExpression& pattern, qsizetype from) const
{
    return ByteMatches(pattern.globalMatch(m_latin1, from));
}

void ByteText::blank(Span span)
{
    std::replace_if(
        m_latin1.begin() + span.start, m_latin1.begin() + span.end,
        [](QChar each) { return each != '\n' && each != '\r'; }, QChar(' '));
}

ByteText& ByteText::operator+=(const ByteText& more)
{
    m_latin1 += more.m_latin1;
    return *this;
}

} // namespace warpdesk
