#include "core/puzzles/puzzle.h"

#include "core/record/formats/sgf_values.h"
#include "core/record/puzzle_properties.h"
#include "core/record/record_file.h"
#include "core/study/defences.h"
#include "core/study/threats.h"

#include <QRegularExpression>

#include <algorithm>

namespace wuzi {
namespace {

constexpr const char* difficultyProperty = "WZD";
constexpr const char* motifsProperty = "WZH";
constexpr const char* lastMoveProperty = "WZL";

/// The task that a comment sets, in the words that books use: 黑先胜, “Black to play and win”, 白先防守.
Goal goalInWords(const QString& comment)
{
    static const QRegularExpression winning(R"([胜勝赢贏杀殺]|\bwin(s|ning)?\b|\bVC[FT2]\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression defending(R"([防守]|\b(defen[cds]|stop|block))",
                                              QRegularExpression::CaseInsensitiveOption);
    const bool wins = comment.contains(winning);
    if (wins == comment.contains(defending))
        return Goal::Unstated;
    return wins ? Goal::Win : Goal::Defend;
}

/// Adds the author's lines, and the task that their comment sets, to a puzzle whose stones are set up at
/// `start`.
void addAuthorsPart(Puzzle& puzzle, const GameRecord& record, NodeId start)
{
    if (start != NodeId::Root)
        puzzle.comment = QString(puzzle.comment + u'\n' + record.tree.value(start, "C")).trimmed();
    puzzle.authored = {record, start};
    puzzle.goal = goalInWords(puzzle.comment);
    if (puzzle.goal == Goal::Unstated && !puzzle.comment.isEmpty() && !puzzle.authorsAnswer().empty())
        puzzle.goal = Goal::AsWritten;
}

} // namespace

Puzzle Puzzle::fromMistake(const Review& review, int index)
{
    const ReviewedMove& mistake = review.moves[index];
    Puzzle puzzle{.position = mistake.before, .goal = Goal::Improve, .mistake = mistake};
    if (const Prospect& best = mistake.assessment->best;
        best.score.isWin() && best.means != WinBy::AnyMeans) {
        // Any forced win would have done in the game, so the means are not held to fours.
        puzzle.goal = Goal::WinByThreats;
        puzzle.moves = winnersMoves(best.score.plies());
    }
    if (index > 0 && !review.moves[index - 1].move.isPass())
        puzzle.lastMove = review.moves[index - 1].move.point();
    return puzzle;
}

Puzzle Puzzle::fromRecord(const GameRecord& record)
{
    const auto value = [&](const char* name) { return record.tree.value(NodeId::Root, name); };
    const NodeId start = puzzleNode(record);
    Puzzle puzzle{.position = record.positionAt(start), .comment = value("C")};
    if (!record.hasSetUp(start)) {
        const std::vector<Move> line = record.mainLine();
        puzzle.sequel.assign(line.begin() + std::ssize(record.movesTo(start)), line.end());
    }
    puzzle.lastMove = fromSgfPoint(value(lastMoveProperty), record.variant.size);
    for (const QString& name : record.tree.values(NodeId::Root, motifsProperty)) {
        if (const auto motif = parseMotif(name))
            puzzle.motifs.push_back(*motif);
    }
    const std::optional<Goal> goal = parseGoal(value(goalProperty));
    const bool isStated = goal && !traitsOf(*goal).isForLessons();
    // Only a limit, and a puzzle that the solver has proven, state a length.
    const bool hasLimit = isStated && traitsOf(*goal).hasLimit;
    puzzle.moves = isStated ? std::max(hasLimit ? 1 : 0, value(goalMovesProperty).toInt()) : 0;
    const int difficulty = value(difficultyProperty).toInt();
    const bool isAsMined = difficulty > 0 && record.tree.firstChild(start) == NodeId::None;
    if ((puzzle.moves == 0 || (hasLimit && !isAsMined)) && record.hasSetUp(start))
        addAuthorsPart(puzzle, record, start);
    puzzle.points = fromSgfPoints(record.tree.values(NodeId::Root, goalPointsProperty), record.variant.size);
    if (isStated && (puzzle.moves > 0 || puzzle.authored))
        puzzle.goal = *goal;
    if (difficulty > 0 && puzzle.moves > 0)
        puzzle.difficulty = difficulty;
    return puzzle;
}

Puzzle Puzzle::turned(Symmetry symmetry) const
{
    if (authored || !sequel.empty())
        return *this;
    const Board& board = position.board();
    const auto turn = [&](auto each) { return transformed(each, symmetry, board.size()); };
    Puzzle other = *this;
    other.position = Position(position.variant());
    for (const Point point : board.points()) {
        if (!board.isVacant(point))
            other.position.setStone(turn(point), board.at(point));
    }
    other.position.setToMove(position.toMove());
    if (lastMove)
        other.lastMove = turn(*lastMove);
    if (mistake) {
        other.mistake->before = other.position;
        other.mistake->move = turn(mistake->move);
        for (Prospect* prospect : {&other.mistake->assessment->best, &other.mistake->assessment->reply})
            std::ranges::transform(prospect->line, prospect->line.begin(), turn);
    }
    return other;
}

void Puzzle::writeTaskTo(GameRecord& record) const
{
    record.tree.setValue(NodeId::Root, goalProperty, goalName(goal));
    record.tree.setValue(NodeId::Root, goalMovesProperty, moves > 0 ? QString::number(moves) : QString());
    QStringList listed;
    for (const Point point : points)
        listed << toSgfPoint(point, record.variant.size);
    record.tree.setValues(NodeId::Root, goalPointsProperty, listed);
}

GameRecord Puzzle::toRecord() const
{
    GameRecord record = GameRecord::fromPosition(position);
    if (!goalName(goal).isEmpty())
        writeTaskTo(record);
    if (difficulty)
        record.tree.setValue(NodeId::Root, difficultyProperty, QString::number(*difficulty));
    if (lastMove)
        record.tree.setValue(NodeId::Root, lastMoveProperty, toSgfPoint(*lastMove, record.variant.size));
    QStringList names;
    std::ranges::transform(motifs, std::back_inserter(names), motifName);
    record.tree.setValues(NodeId::Root, motifsProperty, names);
    record.tree.setValue(NodeId::Root, "C", comment);
    return record;
}

NodeId puzzleNode(const GameRecord& record)
{
    const GameTree& tree = record.tree;
    const std::vector<NodeId> line = tree.pathTo(tree.endOfLine(NodeId::Root));
    const auto holdsStones = [&](NodeId node) {
        return record.hasSetUp(node) && record.positionAt(node).board().stoneCount() > 0;
    };
    if (const auto setUp = std::ranges::find_if(line, holdsStones); setUp != line.end())
        return *setUp;

    const Stone winner = record.positionAt(line.back()).outcome().winner;
    NodeId start = line.back();
    for (auto node = line.rbegin(); node != line.rend() && winner != Stone::None; ++node) {
        if (tree.mover(*node) != winner)
            continue;
        if (const Position after = record.positionAt(*node);
            !after.outcome().isOver() && standingThreats(after, winner).empty())
            break;
        start = tree.parent(*node);
    }
    return start;
}

bool startsFromSetUp(const GameRecord& record)
{
    return record.hasSetUp(puzzleNode(record));
}

Puzzles puzzlesIn(const Games& games)
{
    Puzzles puzzles;
    std::ranges::transform(games, std::back_inserter(puzzles), Puzzle::fromRecord);
    return puzzles;
}

Puzzles shippedPuzzles()
{
    Puzzles puzzles = puzzlesIn(readRecordFile(":/puzzles.sgf").games);
    std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
    return puzzles;
}

Puzzle withGoal(Puzzle puzzle, std::uint64_t nodes, const std::stop_token& stop)
{
    const Position& position = puzzle.position;
    puzzle.goal = Goal::Unstated;
    for (std::span rest(puzzle.sequel); rest.size() > 2; rest = rest.subspan(2)) {
        if (!findForcedWin(position, WinBy::Threats, {.nodes = nodes}, stop).line.empty())
            break;
        puzzle.position = afterMove(afterMove(position, rest[0]), rest[1]);
    }
    if (position.outcome().isOver())
        return puzzle;
    const ForcedWin win = findForcedWin(position, WinBy::Threats, {.nodes = nodes}, stop);
    if (!win.line.empty()) {
        puzzle.goal = win.means == WinBy::Fours ? Goal::WinByFours : Goal::WinByThreats;
        puzzle.moves = winnersMoves(shortened(position, win, nodes, stop).plies);
    }
    // A composed problem's answer is its shortest win. In a game, the threats that were played are the task.
    const int fewer = win.line.empty() ? Puzzle::mostStones : std::min(puzzle.moves - 1, Puzzle::mostStones);
    if (const Solution shorter =
            solveWithin(position, puzzle.sequel.empty() ? fewer : 0, {.nodes = nodes}, stop);
        !shorter.line.empty() &&
        (puzzle.authorsAnswer().empty() || puzzle.authorsAnswer().front() == shorter.line.front())) {
        puzzle.goal = Goal::WinWithin;
        puzzle.moves = winnersMoves(shorter.plies);
    }
    if (puzzle.goal != Goal::Unstated)
        return puzzle;
    if (!puzzle.authorsAnswer().empty()) {
        puzzle.goal = Goal::AsWritten;
    } else if (const ForcedWin threat = findThreat(position, {.nodes = nodes}, stop); !threat.line.empty()) {
        const auto tried =
            tryEveryDefence(position, {.nodes = nodes, .likely = threat.line, .enough = 1}, stop);
        puzzle.goal =
            movesThat(Defence::Standing::NoQuickLoss, tried).empty() ? Goal::Unstated : Goal::Defend;
        puzzle.moves = winnersMoves(threat.plies);
    }
    return puzzle;
}

} // namespace wuzi
