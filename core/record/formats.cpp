#include "core/record/formats.h"

#include "core/record/formats/format_functions.h"
#include "core/record/formats/text_lines.h"
#include "core/support/replacement.h"

#include <QFileInfo>

#include <algorithm>
#include <array>

namespace wuzi {
namespace {

// Text goes to the first row that recognises it. SGF may follow other text, so it precedes the loosest forms.
constexpr std::array formatTable{
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "RenjuNet database"),
           .extension = "rif",
           .begins = beginsRif,
           .readText = readRif},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "C5 competition record"),
           .extension = "txt",
           .begins = beginsC5,
           .readText = readC5},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Problem set"),
           .extension = "json",
           .begins = beginsProblemSet,
           .readText = readProblemSet},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "SGF record"),
           .extension = "sgf",
           .begins = beginsSgf,
           .readText = readSgfText,
           .write = writeSgfGames,
           .holds = Content::Everything},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "RenLib library"),
           .extension = "lib",
           .readBytes = readRenlib,
           .write = writeRenlib,
           .holds = Content::LaterGames | Content::Variations | Content::Comments | Content::Labels |
                    Content::Passes,
           .largestBoard = renlibBoardSize,
           .usualRule = Rule::Renju},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Piskvork game"),
           .extension = "psq",
           .begins = beginsPsq,
           .readText = readPsq,
           .write = writePsq,
           .holds = Content::Size | Content::Names | Content::Times},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "RenLib position"),
           .extension = "pos",
           .readBytes = readPos,
           .write = writePos,
           .holds = Content::Passes,
           .largestBoard = renlibBoardSize,
           .longestLine = std::numeric_limits<std::uint8_t>::max(),
           .usualRule = Rule::Renju},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Yixin-Board game"),
           .extension = "sav",
           .begins = beginsSav,
           .readText = readSav,
           .write = writeSav,
           .holds = Content::Size},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "PlayOK text"),
           .extension = "txt",
           .begins = beginsPlayOk,
           .readText = readPlayOk},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Numbered move list"),
           .extension = "txt",
           .begins = beginsMoveList,
           .readText = readPlayOk},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Opening file"),
           .extension = "txt",
           .begins = beginsOpenings,
           .readText = readOpenings},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Link to a position"),
           .extension = "txt",
           .begins = beginsLinks,
           .readText = readLinks},
    Format{.untranslatedName = QT_TRANSLATE_NOOP("wuzi::Reader", "Position strings"),
           .extension = "txt",
           .begins = beginsPositions,
           .readText = readPositions,
           .write = writePositions,
           .holds = Content::LaterGames | Content::SeparateGames | Content::Passes},
};

template <typename Predicate>
const Format* findFormat(Predicate matches)
{
    const auto found = std::ranges::find_if(formatTable, matches);
    return found == formatTable.end() ? nullptr : &*found;
}

bool hasExtension(const QString& fileName, const Format& format)
{
    return fileName.endsWith(u'.' + QString(format.extension), Qt::CaseInsensitive);
}

bool isDatabase(const QByteArray& bytes)
{
    return bytes.startsWith(sqliteHeader);
}

bool isArchive(const QByteArray& bytes)
{
    static constexpr std::array signatures{"\x1f\x8b\x08", "PK\x03\x04", "Rar!\x1a", "7z\xbc\xaf"};
    return std::ranges::any_of(signatures,
                               [&](const char* signature) { return bytes.startsWith(signature); });
}

const Format* binaryFormatOf(const QByteArray& head, const QString& fileName)
{
    if (head.isEmpty())
        return nullptr;
    return findFormat([&](const Format& row) {
        return hasRenlibHeader(head) ? row.readBytes == readRenlib
                                     : row.readBytes && hasExtension(fileName, row);
    });
}

ReadResult readAnyText(const QString& text, const QString& fileName, Reader& reader)
{
    const Format* format = formatOfText(text, fileName);
    if (format) {
        format->readText(text, reader);
    } else if (const QString head = headOf(text); head.isEmpty()) {
        reader.fail(Reader::tr("There is nothing to read: it is empty."));
    } else if (head.contains(QChar::Null)) {
        reader.fail(Reader::tr("This is neither text nor a binary record that Wuzi knows."));
    } else {
        reader.fail(
            Reader::tr("This is not a game record in any format that Wuzi reads. It begins with “%1”.")
                .arg(excerpt(head)));
    }
    return reader.finish(format);
}

} // namespace

QString Format::name() const
{
    return Reader::tr(untranslatedName);
}

std::span<const Format> allFormats()
{
    return formatTable;
}

QString readablePatterns()
{
    QStringList patterns;
    for (const Format& format : allFormats())
        patterns << QString("*.") + format.extension << QString("*.") + QString(format.extension).toUpper();
    patterns.removeDuplicates();
    return patterns.join(u' ');
}

const Format* formatForWriting(const QString& fileName)
{
    return findFormat([&](const Format& row) { return row.write && hasExtension(fileName, row); });
}

Rule usualRuleOf(const QString& fileName)
{
    const Format* format = formatForWriting(fileName);
    return format ? format->usualRule : Rule::Freestyle;
}

const Format* formatOfText(QStringView text, const QString& fileName)
{
    // A name or a comment can look like the start of another format. Many formats share .txt.
    const Format* named = findFormat([&](const Format& row) {
        return row.begins && hasExtension(fileName, row) && row.extension != QByteArrayView("txt") &&
               row.begins(text);
    });
    return named ? named : findFormat([&](const Format& row) { return row.begins && row.begins(text); });
}

QByteArray declaredTextEncoding(const QByteArray& head, const QString& fileName)
{
    if (isArchive(head) || isDatabase(head) || binaryFormatOf(head, fileName))
        return {};
    const QByteArray xmlEncoding = declaredXmlEncoding(head);
    return xmlEncoding.isEmpty() ? declaredSgfEncoding(head) : xmlEncoding;
}

ReadResult readRecords(const QByteArray& bytes, const QString& fileName, const ReadOptions& options)
{
    Reader reader(options, QFileInfo(fileName).completeBaseName());
    if (!reader.acceptsLength(bytes.size()))
        return reader.finish();
    if (isArchive(bytes)) {
        reader.fail(Reader::tr("This file is compressed. Unpack it, then open the record inside."));
        return reader.finish();
    }
    // It holds games as SGF, of which some could be read.
    if (isDatabase(bytes)) {
        reader.fail(Reader::tr(
            "This is a database, not a record. Wuzi uses one of its own if you name it with --database."));
        return reader.finish();
    }
    // It holds its position as SGF.
    if (bytes.startsWith("WZPROOF")) {
        reader.fail(Reader::tr("This is a proof, not a record. Wuzi opens one whose name ends in .wzproof."));
        return reader.finish();
    }
    if (const Format* binary = binaryFormatOf(bytes, fileName)) {
        binary->readBytes(bytes, reader);
        return reader.finish(binary);
    }
    return readAnyText(reader.decode(bytes, declaredTextEncoding(bytes, fileName)), fileName, reader);
}

} // namespace wuzi
