#include "core/puzzles/puzzle_set.h"

#include "core/puzzles/exercise_wording.h"
#include "core/record/branches.h"
#include "core/record/formats.h"
#include "core/record/formats/sgf_values.h"
#include "core/record/record_file.h"
#include "core/study/stored_review.h"
#include "core/support/safe_files.h"

#include <QFileInfo>

namespace wuzi {
namespace {

constexpr std::size_t longestAnswer = 41;
constexpr qsizetype mostAnswerMoves = 500;

void copyMarks(GameRecord& into, const GameRecord& from, NodeId node)
{
    for (const char* name : {"TR", "SQ", "CR", "MA", "LB"})
        into.tree.setValues(NodeId::Root, name, from.tree.values(node, name));
}

QByteArray fingerprintOfFile(const QString& path)
{
    return QFileInfo::exists(path) ? fingerprintOf(readFileContents(path).bytes) : QByteArray();
}

} // namespace

PuzzleForm PuzzleForm::ofPosition(const GameRecord& record, NodeId node)
{
    const GameTree& tree = record.tree;
    GameRecord game = GameRecord::fromPosition(record.positionAt(node));
    copyMarks(game, record, node);
    const std::size_t length = record.movesTo(tree.endOfLine(node)).size() - record.movesTo(node).size();
    if (length <= longestAnswer && branchSize(tree, node) <= mostAnswerMoves) {
        for (const NodeId child : tree.children(node))
            copyBranch(game, NodeId::Root, record, child);
    }
    return {game, Goal::Win, Puzzle::fromRecord(game).authorsAnswer(), ownComment(tree, node)};
}

PuzzleForm PuzzleForm::ofPuzzle(const GameRecord& game)
{
    const Puzzle puzzle = Puzzle::fromRecord(game);
    return {game, puzzle.goal, puzzle.authorsAnswer(), puzzle.comment};
}

GameRecord PuzzleForm::toRecord() const
{
    const Puzzle before = Puzzle::fromRecord(origin);
    const Puzzle puzzle{.position = before.position, .goal = goal, .comment = comment};
    GameRecord game = puzzle.toRecord();
    // Other programs show this name, and know nothing of the task's own property.
    if (goal != Goal::Unstated && goal != Goal::AsWritten)
        game.tree.setValue(NodeId::Root, "GN", ExerciseWording::task(puzzle));
    for (const char* name :
         {"AN", "CP", "DT", "EV", "GC", "PB", "PW", "SO", "US", textBeforeProperty, textAfterProperty})
        game.tree.setValues(NodeId::Root, name, origin.tree.values(NodeId::Root, name));
    const QString name = origin.tree.value(NodeId::Root, "GN");
    if (!name.isEmpty() && name != ExerciseWording::task(before))
        game.tree.setValue(NodeId::Root, "GN", name);
    if (before.authored)
        copyMarks(game, origin, before.authored->node);
    if (before.authored && answer == before.authorsAnswer()) {
        for (const NodeId child : origin.tree.children(before.authored->node))
            copyBranch(game, NodeId::Root, origin, child);
    } else {
        addVariation(game, NodeId::Root, answer, true);
    }
    return game;
}

void PuzzleSet::open(const QString& path)
{
    m_job.start([path](const TaskRun&) { return read(path); },
                [this](const State& state) {
                    m_state = state;
                    m_earlier.clear();
                    emit changed();
                    if (!state.problem.isEmpty())
                        emit problem(state.problem);
                });
}

void PuzzleSet::change(const Games& games)
{
    if (games.size() > mostPuzzles)
        emit problem(tr("A set holds at most %L1 puzzles.").arg(mostPuzzles));
    else
        store(games, m_earlier + QList<Games>{m_state.games});
}

void PuzzleSet::undo()
{
    if (canUndo())
        store(m_earlier.last(), m_earlier.first(m_earlier.size() - 1));
}

PuzzleSet::State PuzzleSet::read(const QString& path)
{
    if (formatForWriting(path) != formatForWriting(".sgf"))
        return {.problem = tr("The name of a set must end in .sgf.")};
    if (!QFileInfo::exists(path))
        return {path};
    const FileContents file = readFileContents(path);
    if (!file.error.isEmpty())
        return {.problem = file.error};
    if (file.bytes.trimmed().isEmpty())
        return {path, {}, fingerprintOf(file.bytes)};
    const ReadResult read = readRecords(file.bytes, path, {.limits = {.games = mostPuzzles}});
    if (!read.error.isEmpty() || read.hasBadText)
        return {.problem = (tr("Some of this file cannot be read, and writing to it would lose that.") +
                            u' ' + read.error)
                               .trimmed()};
    return {path, read.games, fingerprintOf(file.bytes)};
}

PuzzleSet::State PuzzleSet::write(const State& known, const Games& games)
{
    if (fingerprintOfFile(known.path) != known.fingerprint) {
        State fresh = read(known.path);
        fresh.problem =
            tr("The file had been changed elsewhere, and has been read again. Please repeat your change.");
        return fresh;
    }
    const QString error = games.isEmpty() ? replaceFile(known.path, {})
                                          : writeRecordFile(known.path, *formatForWriting(known.path), games);
    if (!error.isEmpty())
        return {known.path, known.games, known.fingerprint,
                tr("The set could not be saved, and is unchanged. %1").arg(error)};
    return {known.path, games, fingerprintOfFile(known.path)};
}

void PuzzleSet::store(const Games& games, const QList<Games>& earlier)
{
    if (isBusy() || m_state.path.isEmpty())
        return;
    m_job.start([known = m_state, games](const TaskRun&) { return write(known, games); },
                [this, earlier](const State& state) {
                    if (state.problem.isEmpty())
                        m_earlier = earlier;
                    else if (state.fingerprint != m_state.fingerprint)
                        m_earlier.clear();
                    m_state = state;
                    emit changed();
                    if (!state.problem.isEmpty())
                        emit problem(state.problem);
                });
}

} // namespace wuzi
