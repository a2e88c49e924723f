#include "core/record/formats/format_functions.h"
#include "core/record/formats/text_lines.h"
#include "core/record/move_text.h"

#include <QRegularExpression>

namespace wuzi {
namespace {

/// Collects the tags and the turns of one game. The two columns of turns are seats, whose colours can change.
class PlayOkGame {
public:
    bool hasTags() const { return !m_tags.isEmpty(); }
    bool hasTurns() const { return m_turns > 0; }
    void setTag(const QString& name, const QString& value) { m_tags.insert(name.toLower(), value); }
    /// False if `word` is not a turn. After that, no more are taken, since their colours would be unknown.
    bool addTurn(const QString& word);
    void addTo(Reader& reader, qsizetype line);

private:
    void addStone(Move move, bool isFirstSeat);
    Properties details() const;

    static constexpr size_t beforeOffers = 4;

    QHash<QString, QString> m_tags;
    std::vector<Move> m_moves;
    QString m_offers;
    qsizetype m_turns = 0;
    bool m_hasOpeningRule = false;
    bool m_isRenju = false;
    bool m_isSwapped = false;
    bool m_isBroken = false;
};

bool PlayOkGame::addTurn(const QString& word)
{
    if (m_isBroken)
        return true;
    const bool isFirstSeat = m_turns++ % 2 == 0;
    if (word == u"--") {
        m_isRenju |= m_moves.size() == 1;
        m_hasOpeningRule = true;
    } else if (word == u"black" || word == u"white") {
        m_isSwapped = isFirstSeat == (word == u"white");
        m_hasOpeningRule = true;
    } else if (const auto move = readMove(word); move && std::ssize(m_moves) <= RecordLimits{}.depth) {
        addStone(*move, isFirstSeat);
    } else {
        m_isBroken = true;
    }
    return !m_isBroken;
}

void PlayOkGame::addStone(Move move, bool isFirstSeat)
{
    if (m_isRenju && m_offers.isEmpty() && m_moves.size() == beforeOffers + 2 &&
        (move == m_moves[beforeOffers] || move == m_moves.back())) {
        m_offers = toQString(m_moves[beforeOffers]) + u' ' + toQString(m_moves.back());
        m_moves.resize(beforeOffers);
    } else if (m_hasOpeningRule && m_moves.size() >= 3) {
        m_isSwapped = isFirstSeat != (m_moves.size() % 2 == 0);
    }
    m_moves.push_back(move);
}

Properties PlayOkGame::details() const
{
    const QString first = m_isSwapped ? "white" : "black";
    const QString second = m_isSwapped ? "black" : "white";
    const QString score = m_tags.value("result");
    QString result = score == u"1/2-1/2" ? "0" : "";
    if (score == u"1-0" || score == u"0-1")
        result = (score == u"1-0") != m_isSwapped ? "B+" : "W+";
    return {{"PB", {m_tags.value(first)}},
            {"PW", {m_tags.value(second)}},
            {"BR", {m_tags.value(first + "elo")}},
            {"WR", {m_tags.value(second + "elo")}},
            {"RE", {result}},
            {"EV", {m_tags.value("event")}},
            {"PC", {m_tags.value("site")}},
            {"RO", {m_tags.value("round")}},
            {"DT", {(m_tags.value("date") + u' ' + m_tags.value("time")).trimmed()}},
            {"OT", {m_tags.value("timecontrol")}},
            {"WZALT", {m_offers}}};
}

void PlayOkGame::addTo(Reader& reader, qsizetype line)
{
    if (!hasTags() && !hasTurns())
        return;
    Variant variant = reader.options().variant;
    if (m_isRenju)
        variant.rule = Rule::Renju;
    if (const int size = m_tags.value("gametype").section(u',', 1, 1).toInt(); size != 0)
        variant.size = size;
    else
        reader.noteAssumedSize();
    if (reader.acceptsSize(variant.size, variant.size))
        reader.addLine(variant, m_moves, line, details());
    *this = {};
}

/// Takes the move numbers, turns and results on the current line.
void readTurns(TextLines& lines, PlayOkGame& game, Reader& reader)
{
    static const QRegularExpression words(R"((\d+)\s*[.)]+|(1-0|0-1|1/2-1/2|\*)|[a-z]\d+|[^\s,;]+)");
    for (const auto& match : words.globalMatch(toHalfWidth(lines.line().toString()).toLower())) {
        if (match.capturedLength(2) > 0) {
            if (match.captured() != u"*" && (game.hasTurns() || game.hasTags()))
                game.setTag("result", match.captured());
            game.addTo(reader, lines.number());
        } else if (match.capturedLength(1) > 0) {
            if (match.captured(1) == u"1" && game.hasTurns())
                game.addTo(reader, lines.number());
        } else if (!game.addTurn(match.captured())) {
            reader.failToRead(lines.number(), match.captured());
        }
    }
}

} // namespace

bool beginsPlayOk(QStringView text)
{
    static const QRegularExpression firstTag(R"(^\[\w+\s+["“])");
    return headOf(text).contains(firstTag);
}

bool beginsMoveList(QStringView text)
{
    static const QRegularExpression firstMove(R"(^1\s*[.)]\s*[a-zA-Z]\d)");
    return headOf(text).contains(firstMove);
}

void readPlayOk(const QString& text, Reader& reader)
{
    static const QRegularExpression tag(R"(\G\[(\w+)\s+["“](.*?)["”]\s*\]\s*)");
    TextLines lines(text, reader);
    PlayOkGame game;
    while (lines.next()) {
        if (!lines.line().startsWith(u'[')) {
            readTurns(lines, game, reader);
            continue;
        }
        if (game.hasTurns())
            game.addTo(reader, lines.number());
        qsizetype end = 0;
        for (const auto& match : tag.globalMatch(lines.line().toString())) {
            // PlayOK fills a tag that it has no use for with one of these.
            if (reader.countValue() && match.captured(2) != u"?" && match.captured(2) != u"-")
                game.setTag(match.captured(1), match.captured(2));
            end = match.capturedEnd();
        }
        if (end < lines.line().size())
            reader.failToRead(lines.number(), lines.line().sliced(end));
    }
    if (game.hasTags() && !reader.hasFailed())
        lines.reportMissingEnd();
    if (game.hasTurns())
        game.addTo(reader, lines.number());
}

} // namespace wuzi
