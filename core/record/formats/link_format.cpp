#include "core/record/formats/format_functions.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace wuzi {
namespace {

/// A link ends at a space, a quote, a bracket, or the Chinese text around it.
const QRegularExpression& boardLink()
{
    static const QRegularExpression link(R"(\b(gomocalc|renjuportal)\.com/[-\w/?#&=%.,+]*)",
                                         QRegularExpression::CaseInsensitiveOption);
    return link;
}

void readGomocalcLink(const QUrl& link, qsizetype line, Reader& reader)
{
    const TypedMoves typed =
        readMoves(link.fragment(QUrl::FullyDecoded).section(u'/', 1, 1).section(u'?', 0, 0));
    if (!typed.unread.isEmpty())
        reader.failToRead(line, typed.unread);
    reader.noteAssumedSize();
    if (typed.moves.empty())
        reader.failAtLine(line, Reader::tr("The link holds no moves."));
    else
        reader.addMoves(reader.newGame(reader.options().variant.size), typed.moves, line);
}

/// Two hexadecimal digits a move: the column, then the row from the top.
void readRenjuPortalLink(const QUrl& link, qsizetype line, Reader& reader)
{
    constexpr int base = 16;
    const QUrlQuery query(link);
    const QString digits = query.queryItemValue(query.hasQueryItem("mvs") ? "mvs" : "mv");
    std::vector<Move> moves;
    for (qsizetype place = 0; place < digits.size(); place += 2) {
        const QString pair = digits.mid(place, 2);
        bool isNumber = false;
        const int code = pair.toInt(&isNumber, base);
        if (!isNumber || pair.size() != 2 || !pair.front().isLetterOrNumber()) {
            reader.failToRead(line, digits.sliced(place));
            break;
        }
        moves.emplace_back(Point{code / base, defaultBoardSize - 1 - code % base});
    }
    if (moves.empty())
        reader.failAtLine(line, Reader::tr("The link holds no moves."));
    else
        reader.addLine({Rule::Renju}, moves, line);
}

} // namespace

bool beginsLinks(QStringView text)
{
    return headOf(text).contains(boardLink());
}

void readLinks(const QString& text, Reader& reader)
{
    for (TextLines lines(text, reader); lines.next() && !lines.pausesHere();) {
        const QString line = toHalfWidth(lines.line().toString());
        if (!line.contains(boardLink()))
            reader.notice(Reader::tr("Lines without a link were passed over."));
        for (const auto& match : boardLink().globalMatch(line)) {
            QString address = match.captured().toLower();
            // The sentence around it may end here.
            if (address.endsWith(u'.') || address.endsWith(u','))
                address.chop(1);
            const QUrl link("https://" + address);
            if (address.startsWith(u"gomocalc"))
                readGomocalcLink(link, lines.number(), reader);
            else
                readRenjuPortalLink(link, lines.number(), reader);
        }
    }
}

} // namespace wuzi
