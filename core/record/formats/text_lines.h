#pragma once

#include "core/record/formats/reader.h"

namespace wuzi {

/// The first few lines of `text`, trimmed and in half-width characters: enough to tell formats apart.
QString headOf(QStringView text);

/// The whole numbers on a line, between commas, semicolons or spaces; empty if anything else is there.
QList<int> numbersOn(QStringView line);

/// Walks the lines of a text that are not blank, whatever ends them, and reports progress.
class TextLines {
public:
    TextLines(QStringView text, Reader& reader) : m_text(text), m_reader(reader) {}

    /// False at the end, and once the reader has stopped.
    bool next();
    /// Without the spaces around it.
    QStringView line() const { return m_line; }
    qsizetype number() const { return m_number; }
    /// Reader::pausesAt() the start of this line, which begins a game.
    bool pausesHere() { return m_reader.pausesAt(m_line.data() - m_text.data()); }

    /// Whether the text ends without a line break, as a file that was cut off nearly always does.
    bool endsAbruptly() const { return !m_text.isEmpty() && !m_text.back().isSpace(); }

    void failToRead() { m_reader.failToRead(m_number, m_line); }
    /// Says that what closes a game is missing: as damage if the text ends abruptly, else as a notice.
    void reportMissingEnd();

private:
    QStringView m_text;
    Reader& m_reader;
    QStringView m_line;
    qsizetype m_place = 0;
    qsizetype m_number = 0;
    qsizetype m_linesPassed = 0;
};

} // namespace wuzi
