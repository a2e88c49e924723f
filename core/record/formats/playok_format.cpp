#include "core/record/formats/format_functions.h"
#include "core/record/formats/iso_date.h"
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
    bool addTurn(const QString& word, qsizetype line);
    void addTo(Reader& reader);

private:
    void addDashes(bool isFirstSeat);
    void addStone(Move move, bool isFirstSeat);
    bool isDue(bool isFirstSeat) const { return (isFirstSeat != m_isSwapped) == (m_moves.size() % 2 == 0); }
    bool isInRenjuOpening() const { return m_isRenju && m_offers.isEmpty() && m_moves.size() <= afterOffers; }
    std::optional<Rule> statedRule(Reader& reader) const;
    Properties details() const;
    qsizetype lineOfStoneOffBoard(int size) const;

    static constexpr size_t beforeOffers = 4;
    static constexpr size_t afterOffers = beforeOffers + 2;
    static constexpr size_t swap2Stones = 5;

    QHash<QString, QString> m_tags;
    std::vector<Move> m_moves;
    /// Each stone as it was written, with its line in the file.
    std::vector<std::pair<Point, qsizetype>> m_written;
    qsizetype m_lastLine = 0;
    QString m_offers;
    qsizetype m_turns = 0;
    /// A "--" that is a pass unless a choice of colour follows it.
    bool m_mayHavePassed = false;
    bool m_hasChosen = false;
    bool m_isRenju = false;
    bool m_isSwapped = false;
    bool m_hasStoneOutOfTurn = false;
    bool m_isBroken = false;
};

bool PlayOkGame::addTurn(const QString& word, qsizetype line)
{
    m_lastLine = line;
    if (m_isBroken)
        return true;
    const bool isFirstSeat = m_turns % 2 == 0;
    ++m_turns;
    const bool isChoice = word == u"black" || word == u"white";
    if (m_mayHavePassed && !isChoice)
        m_moves.push_back(Move::pass());
    m_mayHavePassed = false;

    const auto move = readMove(word);
    const bool hasRoom = std::ssize(m_moves) <= RecordLimits{}.depth;
    if (isChoice) {
        m_isSwapped = isFirstSeat == (word == u"white");
        m_hasChosen = true;
    } else if (word == u"--" && hasRoom) {
        addDashes(isFirstSeat);
    } else if (move && hasRoom) {
        addStone(*move, isFirstSeat);
        if (!move->isPass())
            m_written.emplace_back(move->point(), line);
    } else {
        m_isBroken = true;
    }
    return !m_isBroken;
}

/// "--" is a pass for the seat whose colour is due. For the other seat it only fills the column.
void PlayOkGame::addDashes(bool isFirstSeat)
{
    m_isRenju |= m_moves.size() == 1;
    if (isInRenjuOpening() || !isDue(isFirstSeat))
        return;
    if (m_moves.size() <= swap2Stones && !m_hasChosen)
        m_mayHavePassed = true;
    else
        m_moves.push_back(Move::pass());
}

void PlayOkGame::addStone(Move move, bool isFirstSeat)
{
    if (isInRenjuOpening() && m_moves.size() == afterOffers &&
        (move == m_moves[beforeOffers] || move == m_moves.back())) {
        m_offers = toQString(m_moves[beforeOffers]) + u' ' + toQString(m_moves.back());
        m_moves.resize(beforeOffers);
    } else if (!isInRenjuOpening()) {
        m_hasStoneOutOfTurn |= !isDue(isFirstSeat);
    }
    m_moves.push_back(move);
}

std::optional<Rule> PlayOkGame::statedRule(Reader& reader) const
{
    const QString type = m_tags.value("gametype").section(u',', 0, 0).trimmed();
    if (m_isRenju)
        return Rule::Renju;
    if (type.isEmpty())
        return std::nullopt;
    // Real games show that type 61 plays on after a six. Of the others, too few have been seen.
    if (type != u"61")
        reader.notice(
            Reader::tr("The rule of PlayOK's game type “%1” is not known; it was read as exactly five.")
                .arg(excerpt(type)));
    return Rule::Standard;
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
            {"DT", {isoDate(m_tags.value("date"))}},
            {"WZTIME", {m_tags.value("time")}},
            {"OT", {m_tags.value("timecontrol")}},
            {"WZALT", {m_offers}}};
}

qsizetype PlayOkGame::lineOfStoneOffBoard(int size) const
{
    const Board board(size);
    const auto outside =
        std::ranges::find_if(m_written, [&](const auto& stone) { return !board.contains(stone.first); });
    return outside == m_written.end() ? 0 : outside->second;
}

void PlayOkGame::addTo(Reader& reader)
{
    if (!hasTags() && !hasTurns())
        return;
    if (m_hasStoneOutOfTurn)
        reader.notice(Reader::tr("In the game that ends at line %1, the two columns do not take turns, so "
                                 "its colours, names and result may be wrong.")
                          .arg(reader.lineInFile(m_lastLine)));
    const std::optional<Rule> rule = statedRule(reader);
    int size = m_tags.value("gametype").section(u',', 1, 1).toInt();
    if (size == 0) {
        size = reader.options().variant.size;
        reader.noteAssumedSize();
    }
    if (reader.acceptsSize(size, size))
        reader.addMoves(reader.newGame(size, rule), m_moves, lineOfStoneOffBoard(size), details());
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
            game.addTo(reader);
        } else if (match.capturedLength(1) > 0) {
            if (match.captured(1) == u"1" && game.hasTurns())
                game.addTo(reader);
        } else if (!game.addTurn(match.captured(), lines.number())) {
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
        const bool isTagLine = lines.line().startsWith(u'[');
        if (isTagLine && game.hasTurns())
            game.addTo(reader);
        if (!game.hasTags() && !game.hasTurns() && lines.pausesHere())
            return;
        if (!isTagLine) {
            readTurns(lines, game, reader);
            continue;
        }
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
        game.addTo(reader);
}

} // namespace wuzi
