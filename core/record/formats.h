#pragma once

#include "core/record/reading.h"

#include <QFlags>

#include <limits>

namespace wuzi {

class Reader;

/// What a record can hold besides one line of alternating moves.
enum class Content : std::uint32_t {
    LaterGames = 1U << 0U,
    SeparateGames = 1U << 1U,
    Variations = 1U << 2U,
    Comments = 1U << 3U,
    Labels = 1U << 4U,
    Shapes = 1U << 5U,
    Names = 1U << 6U,
    Result = 1U << 7U,
    Details = 1U << 8U,
    Times = 1U << 9U,
    OtherProperties = 1U << 10U,
    Rule = 1U << 11U,
    Size = 1U << 12U,
    SetUp = 1U << 13U,
    LateSetUp = 1U << 14U,
    Passes = 1U << 15U,
    Steps = 1U << 16U,
    Repertoire = 1U << 17U,
    Everything = 0x3ffff
};
Q_DECLARE_FLAGS(Contents, Content)
Q_DECLARE_OPERATORS_FOR_FLAGS(Contents)

struct WriteOptions {
    /// What a reader will assume where the file does not say; nothing is lost by leaving that out.
    Variant assumed{};
    /// For a RenLib library, which does not name its own. Every other format is written in UTF-8.
    QByteArray libraryEncoding = "GB18030";
};

/// A row of the table of formats.
struct Format {
    const char* untranslatedName = nullptr;
    const char* extension = nullptr;
    /// Text formats have these two, binary ones readBytes.
    bool (*begins)(QStringView text) = nullptr;
    void (*readText)(const QString& text, Reader& reader) = nullptr;
    void (*readBytes)(const QByteArray& bytes, Reader& reader) = nullptr;
    /// Null if the format is only read.
    QByteArray (*write)(const Games& games, const WriteOptions& options) = nullptr;
    Contents holds{};
    int largestBoard = maxBoardSize;
    int longestLine = std::numeric_limits<int>::max();
    /// What a file that is written in it is taken for, if it states no rule.
    Rule usualRule = Rule::Freestyle;

    QString name() const;
};

std::span<const Format> allFormats();
/// "*.sgf *.SGF *.lib" and so on, for a file dialog.
QString readablePatterns();
/// The format that is written under this file name's extension, in either case; null if there is none.
const Format* formatForWriting(const QString& fileName);
/// The rule of a file of this name, if neither the file nor the user states one.
Rule usualRuleOf(const QString& fileName);

/// The text format that `text` begins like; null if there is none. Among several, the file's extension
/// decides.
const Format* formatOfText(QStringView text, const QString& fileName = {});

/// The encoding that a file declares, or UTF-8, by its first bytes. Empty for a binary record or an archive.
QByteArray declaredTextEncoding(const QByteArray& head, const QString& fileName);

/// Reads the contents of a file in any format. Binary formats go by the extension, text by how it begins.
ReadResult readRecords(const QByteArray& bytes, const QString& fileName, const ReadOptions& options = {});

} // namespace wuzi
