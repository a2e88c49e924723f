#include "core/record/formats/sgf_scanner.h"

#include <algorithm>

namespace wuzi {
namespace {

constexpr char16_t lastAscii = 0x7f;

QChar charAt(QStringView text, qsizetype place)
{
    return place < text.size() ? text[place] : QChar();
}

template <typename Predicate>
qsizetype skipWhile(QStringView text, qsizetype place, Predicate matches)
{
    while (place < text.size() && matches(text[place]))
        ++place;
    return place;
}

/// White space, or the mark that mail programs put before quoted lines.
bool isSgfSpace(QChar character)
{
    return character.isSpace() || character == u'>';
}

bool isNameCharacter(QChar character)
{
    return character.unicode() <= lastAscii && character.isLetterOrNumber();
}

bool isPunctuation(QChar character)
{
    return character == u'(' || character == u')' || character == u';';
}

bool startsProperty(QStringView text, qsizetype place)
{
    const qsizetype end = skipWhile(text, place, isNameCharacter);
    return end > place && charAt(text, skipWhile(text, end, isSgfSpace)) == u'[';
}

/// Drops the backslashes, and turns each kind of line break, RenLib's title separator included, into one.
QString unescaped(QStringView raw)
{
    QString text;
    text.reserve(raw.size());
    for (qsizetype place = 0; place < raw.size(); ++place) {
        const bool isEscaped = raw[place] == u'\\';
        place += isEscaped ? 1 : 0;
        const QChar character = charAt(raw, place);
        if (character == u'\r' && charAt(raw, place + 1) == u'\n')
            ++place;
        if (character != u'\r' && character != u'\n' && character != u'\b')
            text += character;
        else if (!isEscaped)
            text += u'\n';
    }
    return text;
}

} // namespace

qsizetype findSgfGame(QStringView text, qsizetype from)
{
    for (qsizetype start = from; (start = text.indexOf(u'(', start)) >= 0; ++start) {
        const qsizetype node = skipWhile(text, start + 1, isSgfSpace);
        if (charAt(text, node) != u';')
            continue;
        const qsizetype next = skipWhile(text, node + 1, isSgfSpace);
        if (isPunctuation(charAt(text, next)) || startsProperty(text, next))
            return start;
    }
    return -1;
}

SgfScanner::SgfScanner(QStringView text, Reader& reader)
    : m_text(text), m_reader(reader), m_isLegacyEncoding(!reader.encoding().startsWith("UTF"))
{
}

bool SgfScanner::findGame()
{
    const qsizetype start = findSgfGame(m_text, m_place);
    if (start >= 0)
        m_place = start;
    return start >= 0;
}

QChar SgfScanner::peek()
{
    m_place = skipWhile(m_text, m_place, isSgfSpace);
    return charAt(m_text, m_place);
}

Properties SgfScanner::takeProperties()
{
    Properties properties;
    while (isNameCharacter(peek()) && startsProperty(m_text, m_place) && m_reader.advance(m_place, size())) {
        Property property{takeName(), {}};
        const bool isMove = property.name == "B" || property.name == "W";
        while (peek() == u'[' &&
               ((isMove && properties.isEmpty() && property.values.isEmpty()) || m_reader.countValue())) {
            if (auto value = takeValue())
                property.values.append(std::move(*value));
        }
        if (!property.values.isEmpty())
            properties.append(std::move(property));
    }
    return properties;
}

qsizetype SgfScanner::line()
{
    m_line += m_text.mid(m_lineCountedTo, m_place - m_lineCountedTo).count(u'\n');
    m_lineCountedTo = m_place;
    return m_line;
}

QByteArray SgfScanner::takeName()
{
    const qsizetype start = std::exchange(m_place, skipWhile(m_text, m_place, isNameCharacter));
    const QStringView written = m_text.mid(start, m_place - start);
    QByteArray& name = m_names[written];
    if (name.isEmpty()) {
        // Old files spell names out, as in "AddBlack", where only the capitals count.
        name = written.toLatin1();
        if (written.front().isUpper())
            name.removeIf([](char letter) { return letter >= 'a'; });
        name = name.toUpper();
    }
    return name;
}

// In GBK, Big5 and Shift-JIS the second byte of a character can be "\" or "]". Text decoded with the wrong
// encoding therefore gains or loses these, and would take moves with it if brackets alone ended a value.
std::optional<QString> SgfScanner::takeValue()
{
    const qsizetype start = ++m_place;
    const auto endValue = [&](qsizetype closingLength) {
        const QStringView raw = m_text.mid(start, m_place - start);
        m_place += closingLength;
        return unescaped(raw);
    };
    for (; m_place < size(); ++m_place) {
        const bool followsForeign = m_text[m_place - 1].unicode() > lastAscii;
        const bool isDoubtful = followsForeign && m_reader.hasBadText();
        if (m_text[m_place] == u']') {
            if (!isDoubtful || isBeforeStructure(m_place + 1))
                return endValue(1);
        } else if (m_text[m_place] == u'\\') {
            const bool escapesBracket = charAt(m_text, m_place + 1) == u']';
            if (escapesBracket && isDoubtful && isBeforeStructure(m_place + 2))
                return endValue(2);
            if (escapesBracket && isPastLostBracket(m_place + 2))
                warnOfEscapes();
            ++m_place;
        } else if (followsForeign && m_isLegacyEncoding && isPastLostBracket(m_place)) {
            m_reader.noteBadText();
            return endValue(0);
        }
    }
    m_place = size();
    return std::nullopt;
}

void SgfScanner::explainDamage()
{
    // An escape inside a double-byte character frees its second byte, a bracket, to end the value early.
    const QStringView before = m_text.first(m_place).trimmed();
    if (m_isLegacyEncoding && before.endsWith(u']') && before.size() > 1 &&
        before.chopped(1).back().unicode() > lastAscii)
        warnOfEscapes();
}

void SgfScanner::warnOfEscapes()
{
    m_reader.notice(Reader::tr("Line %1: a backslash has shifted the end of a text, so moves may be missing. "
                               "Some programs put one inside Big5, GBK or Shift-JIS characters.")
                        .arg(m_reader.lineInFile(line())));
}

/// Whether a whole property or the end of the file follows, which cannot be so inside a value.
bool SgfScanner::isPastLostBracket(qsizetype place) const
{
    const qsizetype name =
        skipWhile(m_text, place, [](QChar next) { return next.isSpace() || isPunctuation(next); });
    if (name == size())
        return m_text.sliced(place).contains(u')');
    const qsizetype bracket =
        skipWhile(m_text, name, [](QChar next) { return next >= u'A' && next <= u'Z'; });
    if (bracket == name || charAt(m_text, bracket) != u'[')
        return false;
    const qsizetype end = skipWhile(m_text, bracket + 1,
                                    [](QChar next) { return next != u'[' && next != u']' && next != u'\\'; });
    return charAt(m_text, end) != u'\\';
}

bool SgfScanner::isBeforeStructure(qsizetype place) const
{
    place = skipWhile(m_text, place, isSgfSpace);
    const QChar next = charAt(m_text, place);
    return next.isNull() || next == u'[' || isPunctuation(next) || startsProperty(m_text, place);
}

} // namespace wuzi
