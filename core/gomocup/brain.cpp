#include "core/gomocup/brain.h"

#include "core/gomocup/wire.h"

#include <algorithm>

namespace wuzi::gomocup {
namespace {

/// A stone on every point, and a pass between each two.
constexpr std::size_t maxListRows = 2 * maxBoardSize * maxBoardSize;
constexpr int yixinsRenju = 2;
/// The value of INFO show_detail from which Yixin-Board's INFO lines are sent.
constexpr int fullDetail = 2;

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
    static const QHash<QString, Command> all{
        {"ABOUT", {&Brain::about, false, true}},
        {"START", {&Brain::start, false}},
        {"RECTSTART", {&Brain::start, false}},
        {"RESTART", {&Brain::restart}},
        {"INFO", {&Brain::info, false}},
        {"BEGIN", {&Brain::begin}},
        {"TURN", {&Brain::turn}},
        {"TAKEBACK", {&Brain::takeBack}},
        {"BOARD", {&Brain::boardThenMove, false}},
        {"SWAP2BOARD", {&Brain::swap2Board, false}},
        {"YXBOARD", {&Brain::board, false}},
        {"YXBLOCK", {&Brain::block, false}},
        {"YXBLOCKUNDO", {&Brain::block, false}},
        {"YXBLOCKRESET", {&Brain::resetBlocks, false}},
        {"YXSHOWINFO", {&Brain::showInfo, false}},
        {"YXSHOWFORBID", {&Brain::showFouls, true, true}},
        {"YXHASHCLEAR", {&Brain::clearHash, false}},
        {"YXNBEST", {&Brain::bestMoves}},
        {"YXSEARCHDEFEND", {&Brain::defences}},
        {"YXBALANCEONE", {&Brain::balance}},
        {"YXBALANCETWO", {&Brain::balance}},
        {"YXSWAP2STEP1", {&Brain::yixinSwap2Opening}},
        {"YXSWAP2STEP2", {&Brain::yixinSwap2FirstChoice, false}},
        {"YXSWAP2STEP3", {&Brain::yixinSwap2SecondChoice, false}},
        {"YXSOOSORVSTEP1", {&Brain::soosorvStep}},
        {"YXSOOSORVSTEP2", {&Brain::soosorvStep, false}},
        {"YXSOOSORVSTEP3", {&Brain::soosorvStep, false}},
        {"YXSOOSORVSTEP4", {&Brain::soosorvStep, false}},
        {"YXSOOSORVSTEP5", {&Brain::soosorvStep, false}},
        {"YXSOOSORVSTEP6", {&Brain::soosorvStep, false}},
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
        return passOver(word);
    if (m_search && !command->onlyReads)
        m_search->stop();
    m_isPassingOver = false;
    m_lastCommand = std::exchange(m_command, word);
    if (m_mayGoOn && word != u"BOARD" && word != u"YXBOARD")
        forgetLastGame();
    m_mayGoOn = false;
    if (command->needsBoard && !m_position)
        return fail("START must come first");
    (this->*command->run)(line.section(u' ', 1));
}

/// Many of Yixin-Board's commands go on with rows, a path or a comment, which get no answer of their own.
void Brain::passOver(const QString& word)
{
    if (!word.startsWith(u"YX")) {
        if (!m_isPassingOver)
            m_output("UNKNOWN command");
        m_isPassingOver &= word != u"DONE";
        return;
    }
    m_isPassingOver = true;
    // It looks every position up in the database, unasked.
    if (word.startsWith(u"YXQUERYDATABASE"))
        return;
    const bool isForDatabase = word.contains(u"DATABASE") || word.contains(u"DB");
    m_output(isForDatabase ? "MESSAGE Wuzi's engine keeps no database." : "UNKNOWN command");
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
    // Yixin-Board sends "start", in small letters, before every board of a game.
    const bool isLikeYixinBoard = m_display.isYixinBoard || m_input.line.trimmed().startsWith(u"start");
    m_mayGoOn = isLikeYixinBoard && m_position && size() == sides->first();
    newGame(sides->first());
}

void Brain::restart(const QString& /*argument*/)
{
    newGame(size());
}

void Brain::newGame(int size)
{
    m_position.emplace(Variant{m_settings.rule(), size});
    if (!m_mayGoOn)
        forgetLastGame();
    m_output("OK");
}

void Brain::forgetLastGame()
{
    m_blocked.clear();
    m_settings.beginGame();
    resetSearch();
}

void Brain::resetSearch()
{
    // Before the first game the memory limit is not yet known, so only the shape tables are made ready.
    if (m_search)
        m_search->reset(m_settings.rule());
    else
        Search(0, m_parts).reset(m_settings.rule());
}

void Brain::info(const QString& argument)
{
    if (argument.isEmpty())
        return fail("INFO takes a key and a value");
    const QString key = argument.section(u' ', 0, 0).toLower();
    const QString value = argument.section(u' ', 1);
    if (const QString refusal = m_settings.set(key, value); !refusal.isEmpty())
        return fail(refusal);
    if (key == u"show_detail")
        m_display.hasDetail = value.toInt() >= fullDetail;
    if (key == u"rule" && value.toInt() == yixinsRenju && !m_display.isYixinBoard)
        m_output(
            "MESSAGE Rule 2 is played as Renju, as in Yixin-Board. Wuzi does not play continuous games.");
    if (m_position && m_position->variant().rule != m_settings.rule()) {
        m_position = underRule(*m_position, m_settings.rule());
        resetSearch();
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

void Brain::boardThenMove(const QString& /*argument*/)
{
    openList(List::Kind::Owned, [this](const List& list) {
        setUp(list.rows);
        think(1);
    });
}

void Brain::board(const QString& /*argument*/)
{
    openList(List::Kind::Owned, [this](const List& list) { setUp(list.rows); });
}

void Brain::block(const QString& /*argument*/)
{
    openList(List::Kind::Points, [this, isUndo = m_command == u"YXBLOCKUNDO"](const List& list) {
        for (const List::Row& row : list.rows) {
            if (row.move.isPass())
                continue;
            std::erase(m_blocked, row.move.point());
            if (!isUndo)
                m_blocked.push_back(row.move.point());
        }
    });
}

void Brain::openList(List::Kind kind, List::Use use)
{
    m_list = List{.kind = kind, .use = std::move(use), .hasFailed = !m_position};
    if (!m_position)
        fail("START must come first");
}

void Brain::addRow(const QString& text)
{
    if (!m_position)
        return;
    const bool hasOwner = m_list->kind == List::Kind::Owned ||
                          (m_list->kind == List::Kind::MaybeOwned && text.count(u',') == 2);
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
    if (!list.hasFailed)
        list.use(list);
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

void Brain::showInfo(const QString& /*argument*/)
{
    m_display.isYixinBoard = true;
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

void Brain::defences(const QString& /*argument*/)
{
    think(size() * size());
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

void Brain::think(int lineCount)
{
    // The search is made ready first, since that is on the clock too.
    search();
    playBest(runSearch(lineCount, m_settings.limits(timeOnClock())));
}

SearchReport Brain::runSearch(int lineCount, const SearchLimits& limits)
{
    Search& engine = search();
    engine.start(
        {*m_position, limits, m_settings.level(), ++m_seed, m_settings.threads(), lineCount, m_blocked}, {},
        [this](const SearchReport& progress) {
            if (m_display.isYixinBoard || m_display.hasDetail)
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
    ponder();
}

/// What it finds stays in the table, for whichever move comes.
void Brain::ponder()
{
    if (const auto limits = m_settings.ponderLimits())
        search().start({*m_position, *limits, maxLevel, m_seed, m_settings.threads()});
}

void Brain::endTurn(const QStringList& answer)
{
    for (const QString& line : answer)
        m_output(line);
    m_settings.spend(timeOnClock());
    m_lastMoveTime = Clock::now();
}

void Brain::describe(const SearchReport& report) const
{
    for (const QString& line : m_display.describe(report, m_position->variant()))
        m_output(line);
}

} // namespace wuzi::gomocup
