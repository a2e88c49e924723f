#include "core/record/formats/text_lines.h"

#include "core/record/move_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

/// Joined files carry byte-order marks in the middle, and DOS ended a text with Ctrl+Z.
QStringView withoutPadding(QStringView text)
{
    const auto isPadding = [](QChar next) {
        return next.isSpace() || next == QChar::ByteOrderMark || next == u'\x1a';
    };
    while (!text.isEmpty() && isPadding(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isPadding(text.back()))
        text.chop(1);
    return text;
}

} // namespace

QString headOf(QStringView text)
{
    constexpr qsizetype length = 256;
    return toHalfWidth(withoutPadding(text).left(length).toString());
}

QList<int> numbersOn(QStringView line)
{
    static const QRegularExpression separators(R"([,;\s]+)");
    QList<int> numbers;
    const QString text = toHalfWidth(line.toString()).replace(u'−', u'-');
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers << word.toInt(&isNumber);
        if (!isNumber)
            return {};
    }
    return numbers;
}

bool TextLines::next()
{
    while (m_place < m_text.size() && m_reader.advance(m_place, m_text.size())) {
        const QStringView rest = m_text.sliced(m_place);
        const qsizetype length =
            std::ranges::find_if(rest, [](QChar next) { return next == u'\n' || next == u'\r'; }) -
            rest.begin();
        m_place += length + (rest.sliced(length).startsWith(u"\r\n") ? 2 : 1);
        ++m_linesPassed;
        const QStringView line = withoutPadding(rest.first(length));
        if (const qsizetype limit = m_reader.options().limits.lineLength; line.size() > limit) {
            m_reader.stop(Reader::tr("Reading stopped at line %1, which is over the limit of %L2 characters.")
                              .arg(m_reader.lineInFile(m_linesPassed))
                              .arg(limit));
        } else if (!line.isEmpty()) {
            m_line = line;
            m_number = m_linesPassed;
            return true;
        }
    }
    return false;
}

void TextLines::reportMissingEnd()
{
    if (endsAbruptly())
        m_reader.failAtLine(m_number, Reader::tr("The file ends in the middle of a game."));
    else
        m_reader.noticeCut(
            Reader::tr("The game stops at line %1 without its ending, so the file may be cut off.")
                .arg(m_reader.lineInFile(m_number)));
}

} // namespace wuzi
