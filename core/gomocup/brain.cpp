#include "core/gomocup/brain.h"

#include "core/engine/level_opening.h"
#include "core/gomocup/wire.h"
#include "core/rules/notation.h"

#include <algorithm>

namespace wuzi::gomocup {
namespace {

/// A stone on every point, and a pass between each two.
constexpr std::size_t maxListRows = 2 * maxBoardSize * maxBoardSize;
constexpr int swap2Stones = 3;

QString scoreText(Score score)
{
    if (score.isProven())
        return QString(score.isWin() ? "+M%1" : "-M%1").arg(score.plies());
    return QString::number(score.points());
}

Position underRule(const Position& position, Rule rule)
{
    Position changed({rule, position.board().size()});
    for (const Point point : position.board().points()) {
        if (const Stone stone = position.board().at(point); stone != Stone::None)
            changed.setStone(point, stone);
    }
    changed.setToMove(position.toMove());
    return changed;
}

} // namespace

Brain::Brain(Output output, std::uint64_t seed, SearchParts parts)
    : m_output(std::move(output)), m_seed(seed), m_parts(std::move(parts))
{
}

const QHash<QString, Brain::Command>& Brain::commands()
{
    using enum List::Kind;
    static const QHash<QString, Command> all{
        {"ABOUT", {&Brain::about, false}},
        {"START", {&Brain::start, false}},
        {"RECTSTART", {&Brain::start, false}},
        {"RESTART", {&Brain::restart}},
        {"INFO", {&Brain::info, false}},
        {"BEGIN", {&Brain::begin}},
        {"TURN", {&Brain::turn}},
        {"TAKEBACK", {&Brain::takeBack}},
        {"BOARD", {&Brain::openList<BoardThenMove>, false}},
        {"SWAP2BOARD", {&Brain::openList<Swap2>, false}},
        {"YXBOARD", {&Brain::openList<Board>, false}},
        {"YXBLOCK", {&Brain::openList<Block>, false}},
        {"YXBLOCKUNDO", {&Brain::openList<Unblock>, false}},
        {"YXBLOCKRESET", {&Brain::resetBlocks, false}},
        {"YXSHOWINFO", {&Brain::showInfo, false}},
        {"YXSHOWFORBID", {&Brain::showFouls}},
        {"YXHASHCLEAR", {&Brain::clearHash, false}},
        {"YXNBEST", {&Brain::bestMoves}},
    };
    return all;
}

void Brain::handle(const Input& input)
{
    m_input = input;
    const QString line = input.line.simplified();
    if (input.line.size() > maxLineLength)
        return fail("the line is too long");
    if (line.isEmpty())
        return;

    const QString word = line.section(u' ', 0, 0).toUpper();
    if (m_list && word != "START")
        return word == "DONE" ? closeList() : addRow(line);
    m_list.reset();
    const auto command = commands().find(word);
    if (command == commands().end())
        return m_output("UNKNOWN command");
    if (command->needsBoard && !m_position)
        return fail("START must come first");
    (this->*command->run)(line.section(u' ', 1));
}

void Brain::about(const QString& /*argument*/)
{
    m_output(R"(name="Wuzi", version=")" WUZI_VERSION R"(", author="The Wuzi project")");
}

void Brain::start(const QString& argument)
{
    // RECTSTART and Yixin-Board give both sides.
    auto sides = parseNumbers(argument, 1);
    if (!sides)
        sides = parseNumbers(argument.contains(u',') ? argument : QString(argument).replace(u' ', u','), 2);
    if (!sides || sides->first() != sides->last() || !Variant{.size = sides->first()}.isPlayable())
        return fail(QString("the board must be a square of %1 to %2").arg(minBoardSize).arg(maxBoardSize));
    newGame(sides->first());
}

void Brain::restart(const QString& /*argument*/)
{
    newGame(size());
}

void Brain::newGame(int size)
{
    m_position.emplace(Variant{m_settings.rule(), size});
    m_blocked.clear();
    m_settings.beginGame();
    // Before the first game the memory limit is not yet known, so only the shape tables are made ready.
    if (m_search)
        m_search->reset(m_settings.rule());
    else
        Search(0, m_parts).reset(m_settings.rule());
    m_output("OK");
}

void Brain::info(const QString& argument)
{
    if (argument.isEmpty())
        return fail("INFO takes a key and a value");
    const QString refusal = m_settings.set(argument.section(u' ', 0, 0).toLower(), argument.section(u' ', 1));
    if (!refusal.isEmpty())
        return fail(refusal);
    if (m_position && m_position->variant().rule != m_settings.rule()) {
        m_position = underRule(*m_position, m_settings.rule());
        Search(0, m_parts).reset(m_settings.rule());
    }
}

void Brain::begin(const QString& /*argument*/)
{
    think(1);
}

std::optional<Move> Brain::readMove(const QString& text) const
{
    const auto numbers = parseNumbers(text, 2);
    const auto move = numbers ? moveFromWire(numbers->at(0), numbers->at(1), size()) : std::nullopt;
    if (!move)
        fail(numbers ? "the point is off the board" : "a point is written x,y");
    return move;
}

void Brain::turn(const QString& argument)
{
    const auto move = readMove(argument);
    if (!move)
        return;
    if (!move->isPass() && !m_position->board().isVacant(move->point()))
        return fail("the point is taken");
    // Judging the opponent's fouls is the manager's business.
    m_position->play(*move);
    m_position->waiveFoul();
    think(1);
}

void Brain::takeBack(const QString& argument)
{
    const auto move = readMove(argument);
    if (!move)
        return;
    const Stone mover =
        move->isPass() ? opponent(m_position->toMove()) : m_position->board().at(move->point());
    if (mover == Stone::None)
        return fail("the point is empty");
    m_position = underRule(*m_position, m_settings.rule());
    if (!move->isPass())
        m_position->setStone(move->point(), Stone::None);
    m_position->setToMove(mover);
    m_output("OK");
}

template <Brain::List::Kind Kind>
void Brain::openList(const QString& /*argument*/)
{
    m_list = List{.kind = Kind, .hasFailed = !m_position};
    if (!m_position)
        fail("START must come first");
}

void Brain::addRow(const QString& text)
{
    if (!m_position)
        return;
    // Managers differ on whether the rows of SWAP2BOARD name an owner.
    const bool hasOwner = m_list->kind == List::Kind::BoardThenMove || m_list->kind == List::Kind::Board ||
                          (m_list->kind == List::Kind::Swap2 && text.count(u',') == 2);
    const auto refuse = [&](const QString& reason) {
        m_list->hasFailed = true;
        fail(reason);
    };
    const auto numbers = parseNumbers(text, hasOwner ? 3 : 2);
    if (!numbers || (hasOwner && numbers->last() != 1 && numbers->last() != 2))
        return refuse(hasOwner ? "a row is x,y,1 or x,y,2, and DONE ends the list"
                               : "a row is x,y, and DONE ends the list");
    const auto move = moveFromWire(numbers->at(0), numbers->at(1), size());
    if (!move)
        return refuse("the point is off the board");
    if (!move->isPass() && std::ranges::count(m_list->rows, *move, &List::Row::move) != 0)
        return refuse("the point is listed twice");
    if (m_list->rows.size() >= maxListRows)
        return refuse("the list is too long");
    m_list->rows.push_back({*move, numbers->last() == 1});
}

void Brain::closeList()
{
    const List list = *std::exchange(m_list, std::nullopt);
    if (list.hasFailed)
        return;
    if (list.kind == List::Kind::Block || list.kind == List::Kind::Unblock) {
        for (const List::Row& row : list.rows) {
            if (row.move.isPass())
                continue;
            std::erase(m_blocked, row.move.point());
            if (list.kind == List::Kind::Block)
                m_blocked.push_back(row.move.point());
        }
        return;
    }
    if (list.kind == List::Kind::Swap2)
        return answerSwap2(list.rows);
    setUp(list.rows);
    if (list.kind == List::Kind::BoardThenMove)
        think(1);
}

/// Rows name owners, not colours. The counts tell the colours, or else the first stone is black.
void Brain::setUp(const std::vector<List::Row>& rows)
{
    const auto own = std::ranges::count(rows, true, &List::Row::isOwn);
    const auto behind = std::ssize(rows) - 2 * own;
    const bool isBlack = behind == 0 || (behind != 1 && rows.front().isOwn);
    const Stone colour = isBlack ? Stone::Black : Stone::White;

    m_position.emplace(Variant{m_settings.rule(), size()});
    for (const List::Row& row : rows) {
        if (!row.move.isPass())
            m_position->setStone(row.move.point(), row.isOwn ? colour : opponent(colour));
    }
    m_position->setToMove(colour);
}

/// Opens with three stones; or, given three or five, takes the better colour.
void Brain::answerSwap2(const std::vector<List::Row>& rows)
{
    const bool hasPass = std::ranges::any_of(rows, &Move::isPass, &List::Row::move);
    if (hasPass || (!rows.empty() && rows.size() != swap2Stones && rows.size() != swap2Stones + 2))
        return fail("SWAP2BOARD takes 0, 3 or 5 stones");
    m_position.emplace(Variant{m_settings.rule(), size()});
    for (const List::Row& row : rows)
        m_position->play(row.move);

    if (!rows.empty()) {
        const SearchReport report = runSearch(1);
        if (report.bestMove() && report.lines.front().score < Score())
            return endTurn("SWAP");
        return playBest(report);
    }
    QStringList points;
    Search& engine = search();
    for (const Point point : levelOpening(m_position->variant(), swap2Stones, engine,
                                          m_settings.limits(timeOnClock()), ++m_seed, m_input.stop)) {
        m_position->play(point);
        points << toWire(point, size());
    }
    endTurn(points.join(u' '));
}

void Brain::showInfo(const QString& /*argument*/)
{
    m_showsProgress = true;
    m_output("MESSAGE Wuzi " WUZI_VERSION);
    m_output(QString("MESSAGE INFO MAX_THREAD_NUM %1").arg(Search::maxThreads));
    // The binary logarithm of a number of kibibytes.
    m_output("MESSAGE INFO MAX_HASH_SIZE 24");
}

void Brain::showFouls(const QString& /*argument*/)
{
    QString points;
    for (const Foul& foul : m_position->fouls())
        points += QString::asprintf("%02d%02d", foul.point.column, size() - 1 - foul.point.row);
    m_output("FORBID " + points + u'.');
}

void Brain::clearHash(const QString& /*argument*/)
{
    m_search.reset();
    m_output("MESSAGE The hash table is empty.");
}

void Brain::bestMoves(const QString& argument)
{
    if (argument.toInt() < 1)
        return fail("YXNBEST takes a number of moves");
    think(argument.toInt());
}

void Brain::resetBlocks(const QString& /*argument*/)
{
    m_blocked.clear();
}

Search& Brain::search()
{
    if (!m_search || m_tableBytes != m_settings.tableBytes()) {
        m_tableBytes = m_settings.tableBytes();
        m_search.emplace(m_tableBytes, m_parts);
    }
    return *m_search;
}

std::chrono::milliseconds Brain::timeOnClock() const
{
    // A line that came while the last move was being sought has not been on the clock since then.
    return std::chrono::ceil<std::chrono::milliseconds>(Clock::now() -
                                                        std::max(m_input.received, m_lastMoveTime));
}

SearchReport Brain::runSearch(int lineCount)
{
    Search& engine = search();
    engine.start({*m_position, m_settings.limits(timeOnClock()), m_settings.level(), ++m_seed,
                  m_settings.threads(), lineCount, m_blocked},
                 {}, [this](const SearchReport& progress) {
                     if (m_showsProgress)
                         describe(progress);
                 });
    const std::stop_callback moveNow(m_input.stop, [&] { engine.stop(); });
    return engine.wait();
}

void Brain::playBest(const SearchReport& report)
{
    if (!report.bestMove())
        return fail(m_position->outcome().isOver() ? "the game is over" : "every point is blocked");
    describe(report);
    m_position->play(*report.bestMove());
    endTurn(toWire(*report.bestMove(), size()));
}

void Brain::endTurn(const QString& answer)
{
    m_output(answer);
    m_settings.spend(timeOnClock());
    m_lastMoveTime = Clock::now();
}

void Brain::describe(const SearchReport& report) const
{
    for (const ScoredLine& line : report.lines) {
        m_output(QString("MESSAGE depth %1 score %2 nodes %3 time %4 line %5")
                     .arg(report.depth)
                     .arg(scoreText(line.score))
                     .arg(report.nodes)
                     .arg(report.elapsed.count())
                     .arg(QString::fromStdString(toString(line.moves))));
    }
    if (m_showsProgress)
        m_output("MESSAGE REALTIME BEST " + toWire(*report.bestMove(), size()));
}

} // namespace wuzi::gomocup
