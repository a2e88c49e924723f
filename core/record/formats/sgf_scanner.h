#pragma once

#include "core/record/formats/reader.h"

namespace wuzi {

/// Where the next SGF game begins in `text`, from `from` on; -1 if none does.
qsizetype findSgfGame(QStringView text, qsizetype from = 0);

/// Splits SGF text into its brackets, semicolons and properties.
class SgfScanner {
public:
    SgfScanner(QStringView text, Reader& reader);

    /// Moves to the opening bracket of the next game.
    bool findGame();
    /// The next character that is not white space; null at the end.
    QChar peek();
    void skip() { ++m_place; }
    /// The properties up to the next thing that is not one, in order, repeats included.
    Properties takeProperties();
    /// For text that cannot be read from here on: adds a notice if the last value shows the cause.
    void explainDamage();

    qsizetype place() const { return m_place; }
    qsizetype size() const { return m_text.size(); }
    QStringView rest() const { return m_text.mid(m_place); }
    /// The number of the current line, from 1.
    qsizetype line();

private:
    QByteArray takeName();
    std::optional<QString> takeValue();
    bool isPastLostBracket(qsizetype place) const;
    void warnOfEscapes();
    bool isBeforeStructure(qsizetype place) const;

    QStringView m_text;
    Reader& m_reader;
    bool m_isLegacyEncoding;
    qsizetype m_place = 0;
    qsizetype m_line = 1;
    qsizetype m_lineCountedTo = 0;
    QHash<QStringView, QByteArray> m_names;
};

} // namespace wuzi
