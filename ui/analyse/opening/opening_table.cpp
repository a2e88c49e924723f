#include "ui/analyse/opening/opening_table.h"

#include "core/game/game_info.h"
#include "core/preparation/preparation_wording.h"
#include "core/rules/mirrors.h"
#include "core/study/study_wording.h"
#include "ui/analyse/bench/overlay.h"
#include "ui/analyse/table/analysis_mode.h"

namespace wuzi {
namespace {

/// Of the moves that have had only a glance, and that no game or record has.
constexpr std::size_t mostRowsWithRough = 12;
constexpr std::size_t mostOpeningMarks = 8;
constexpr int fewestStonesCounted = 3;

/// `row`, mirrored so that it begins with `first`.
PreparedRow beginningWith(PreparedRow row, Move first, const Board& board)
{
    for (const Symmetry symmetry : symmetriesOnto(board, board)) {
        if (transformed(row.line.front(), symmetry, board.size()) != first)
            continue;
        for (Move& move : row.line)
            move = transformed(move, symmetry, board.size());
        for (RatedMove& fifth : row.advice.fifths)
            fifth.move = transformed(fifth.move, symmetry, board.size());
        break;
    }
    return row;
}

NodeId childWithMove(GameRecord& record, NodeId node, Move move)
{
    return record.tree.findOrAddChild(node, record.positionAt(node).toMove(), move);
}

std::span<const RatedMove> offersOf(const OpeningAdvice& advice)
{
    return std::span(advice.fifths).first(std::min<std::size_t>(advice.fifths.size(), advice.offers));
}

OpeningNotes stepsAfter(const GameRecord& record, NodeId stone)
{
    return notedMovesTo(record, stoneAndSteps(record, stone).back()).back().notes;
}

/// The steps of a game that was played are facts, and a prepared line's may be the user's own. So advice that
/// differs from them needs a branch of its own.
bool fits(const GameRecord& record, NodeId stone, const OpeningAdvice& advice)
{
    const OpeningNotes notes = stepsAfter(record, stone);
    if (!notes.offers.empty() &&
        !std::ranges::is_permutation(
            notes.offers, offersOf(advice), {}, [](Point offer) { return Move(offer); }, &RatedMove::move))
        return false;
    // A line that goes on without ten offers has taken the other way.
    if (advice.choice == OpeningAdvice::Choice::OfferTen)
        return !notes.offers.empty() || (notes.isEmpty() && record.tree.firstChild(stone) == NodeId::None);
    return advice.declare == 0 || notes.declared == 0 || notes.declared == advice.declare;
}

} // namespace

OpeningTable::OpeningTable(BoardPlace& owner, Tabs& tabs, AnalysisMode& analysis, Overlay& overlay)
    : AnalyseFeature(owner, tabs),
      m_analysis(analysis),
      m_overlay(overlay),
      m_preparing(database().threads()),
      m_counting(database().threads())
{
    connect(&database(), &DatabaseService::changed, this, [this] {
        m_counted.reset();
        if (m_asked && !m_asked->isSearch)
            ask(Asked(*m_asked));
    });
}

void OpeningTable::show(const MoveTable::View& view, const GameQuery& query, QWidget* parent)
{
    if (!m_card) {
        m_card = new OpeningCard(parent);
        connect(m_card, &OpeningCard::rowChosen, this, &OpeningTable::showMarks);
        connect(m_card, &OpeningCard::rowChosen, this, &OpeningTable::countGames);
        connect(m_card, &OpeningCard::playWanted, this, [this](Point point) { place().enter(point); });
        connect(m_card, &OpeningCard::keepWanted, this, &OpeningTable::keepChosen);
        QMetaObject::invokeMethod(&side(), &SideColumn::putTabsInOrder, Qt::QueuedConnection);
    }
    m_known = view.rows;
    m_query = query;
    if (const Asked asked{m_analysis.openingQuestion().value(), m_analysis.isOn(),
                          AnalysisSettings::of(settings())};
        asked != m_asked)
        ask(asked);
    showRows();
}

void OpeningTable::rest()
{
    if (!std::exchange(m_asked, std::nullopt))
        return;
    m_preparing.cancel();
    m_counting.cancel();
    m_counted.reset();
    m_overlay.showAnswer(this, {});
    if (m_card->isBeingRead())
        board().setFocus();
}

void OpeningTable::ask(const Asked& asked)
{
    if (!m_asked || m_asked->question != asked.question)
        m_preparation = {};
    // What a search has shown stays, also where it was too shallow to be stored.
    const bool stops = m_asked && m_asked->isSearch && !asked.isSearch && m_asked->question == asked.question;
    m_asked = asked;
    if (stops && !m_preparation.rows.empty())
        return m_preparing.cancel();
    const auto work = [this, asked](Database& database, const TaskRun& run, Preparation& found) {
        const auto tell = [&](const Preparation& soFar) {
            run.post([this, soFar] {
                m_preparation = soFar;
                showRows();
            });
        };
        found = asked.isSearch ? prepare(database, asked.question, asked.settings, {}, run.stop(), tell)
                               : recallPreparation(database, asked.question, run.stop());
    };
    database().run(m_preparing,
                   asked.isSearch ? DatabaseService::Use::AskedWrite : DatabaseService::Use::Read, work,
                   [this](const Preparation& found, bool hasFailed) {
                       if (hasFailed)
                           return m_analysis.switchTo(false);
                       m_preparation = found;
                       showRows();
                   });
}

void OpeningTable::showRows()
{
    const std::vector<NotedMove> line = notedMovesTo(model().record(), model().currentNode());
    const bool isSearching = m_asked->isSearch && m_preparing.isRunning();
    m_card->setContent({m_asked->question, m_preparation.advice, rows(), m_counts, isSearching,
                        line.empty() ? OpeningNotes() : line.back().notes});
    showMarks();
    countGames();
}

std::vector<OpeningCard::Row> OpeningTable::rows() const
{
    const Board& board = m_asked->question.position.board();
    const Mirrors mirrors(board);
    std::vector<MoveRow> others = m_known;
    const Opening& placing = m_asked->question.placing;
    std::erase_if(others, [&](const MoveRow& row) {
        if (row.move.isPass())
            return true;
        const bool isAllowed =
            !placing.isAt(OpeningStep::Kind::Place) || placing.isInArea(board, row.move.point());
        return !row.isInRecord && (row.games.games == 0 || !isAllowed);
    });
    std::ranges::stable_sort(others, std::greater(),
                             [](const MoveRow& row) { return std::pair(row.isInRecord, row.games.games); });
    std::vector<OpeningCard::Row> rows;
    for (const PreparedRow& prepared : m_preparation.rows) {
        const auto known =
            std::ranges::find(others, mirrors.representative(prepared.line.front()),
                              [&](const MoveRow& row) { return mirrors.representative(row.move); });
        // What the games and the record have of a first stone does not hold for a turn of several.
        if (known != others.end() && prepared.line.size() == 1) {
            rows.push_back({known->move.point(), beginningWith(prepared, known->move, board),
                            known->games.games, known->isInRecord});
            others.erase(known);
        } else if (!prepared.isRough() || rows.size() < mostRowsWithRough) {
            rows.push_back({prepared.line.front().point(), prepared});
        }
    }
    for (const MoveRow& row : others)
        rows.push_back({row.move.point(), {}, row.games.games, row.isInRecord});
    return rows;
}

void OpeningTable::showMarks()
{
    if (!m_asked)
        return;
    BoardMarks marks;
    for (const OpeningCard::Row& row : rows()) {
        if (row.prepared && !row.prepared->isRough() && !row.prepared->isLost() &&
            marks.size() < qsizetype{mostOpeningMarks})
            marks << BoardMark{.point = row.point,
                               .shape = BoardMark::Shape::Estimate,
                               .text = PreparationWording::worth(*row.prepared).remove(u'%'),
                               .isAccented = marks.isEmpty(),
                               .description = PreparationWording::row(*row.prepared)};
    }
    m_overlay.setMarks(Overlay::Layer::Engine, marks);

    const OpeningCard::Row* row = m_card->isBeingRead() ? m_card->chosenRow() : nullptr;
    const PreparedRow chosen = row ? row->prepared.value_or(PreparedRow{{row->point}}) : PreparedRow();
    BoardMarks preview = BoardMark::ghosts(chosen.line, m_asked->question.position.toMove());
    for (BoardMark& ghost : preview)
        ghost.text.clear();
    for (int rank = 1; const RatedMove& fifth : chosen.advice.fifths) {
        preview << BoardMark{.point = fifth.move.point(),
                             .shape = BoardMark::Shape::Estimate,
                             .text = QString("#%1").arg(rank),
                             .isAccented = rank <= chosen.advice.offers,
                             .description = StudyWording::percent(fifth.chance)};
        ++rank;
    }
    m_overlay.showAnswer(this, preview);
}

void OpeningTable::countGames()
{
    if (!m_asked)
        return;
    Counted wanted{m_asked->question.position,
                   GameInfo::statedOpeningOf(model().record()).value_or(OpeningChoice()).protocol, m_query};
    const OpeningCard::Row* row = m_card->chosenRow();
    if (row && !awaitsFifthMove(wanted.position) && !m_asked->question.placing.isOver())
        wanted.position.play(row->point);
    if (std::exchange(m_counted, wanted) == wanted)
        return;
    m_counting.cancel();
    if (std::exchange(m_counts, {}).games > 0)
        showRows();
    if (wanted.position.board().stoneCount() < fewestStonesCounted)
        return;
    database().run(
        m_counting, DatabaseService::Use::Read,
        [wanted](Database& database, const TaskRun& run, StepCounts& counts) {
            counts = countSteps(database, wanted.position, wanted.protocol, wanted.query, run);
        },
        [this](const StepCounts& counts, bool /*hasFailed*/) {
            m_counts = counts;
            showRows();
        });
}

void OpeningTable::keepChosen()
{
    const PreparedRow row = m_card->chosenRow()->prepared.value();
    editor().change(tr("adding an opening"), [&](GameRecord& record) {
        const NodeId end = record.tree.endOfLine(NodeId::Root);
        NodeId node = model().currentNode();
        for (const Move move : row.line)
            node = childWithMove(record, node, move);
        const Stone mover = record.tree.mover(node);
        const NodeId parent = record.tree.parent(node);
        while (node != NodeId::None &&
               (record.tree.move(node) != row.line.back() || !fits(record, node, row.advice)))
            node = record.tree.nextSibling(node);
        if (node == NodeId::None)
            node = record.tree.addChild(parent, mover, row.line.back());
        const bool isPlayed = record.result().isOver() && record.tree.endOfLine(node) == end;
        OpeningNotes notes{.declared = row.advice.declare};
        // Without its offers, Taraguchi-10's ten would read as ten ways to place one stone.
        if (row.advice.choice == OpeningAdvice::Choice::OfferTen) {
            notes.choice = OpeningAct::Kind::Alternative;
            for (const RatedMove& fifth : offersOf(row.advice))
                notes.offers.push_back(fifth.move.point());
        }
        if (stepsAfter(record, node).isEmpty() && !isPlayed)
            notes.writeTo(record, node);
        for (const RatedMove& fifth : offersOf(row.advice))
            childWithMove(record, stoneAndSteps(record, node).back(), fifth.move);
        if (record.result().isOver())
            record.tree.endLineAt(end);
    });
    place().say(tr("%1 is in the record.").arg(StudyWording::line(row.line)));
}

} // namespace wuzi
