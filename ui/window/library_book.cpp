#include "ui/window/library_book.h"

#include "core/game/opening_record.h"
#include "core/game/opening_replay.h"
#include "core/play/computer_player.h"
#include "core/proof/proof_walk.h"
#include "core/record/move_text.h"
#include "core/repertoire/repertoire_marks.h"
#include "core/study/study_wording.h"
#include "ui/analyse/analyse_place.h"
#include "ui/play/match_mode.h"
#include "ui/play/play_place.h"

#include <QRandomGenerator>

namespace wuzi {

namespace {

/// Strong enough to punish a move that the repertoire does not have.
constexpr int leastRehearsalLevel = 6;

/// The colour that I begin with: that of the repertoire or, with none or both, that of whoever is to act.
Stone firstColourToRehearse(const GameRecord& record, NodeId node)
{
    const NodeId asBlack = repertoireMarkAbove(record.tree, node, Stone::Black);
    const NodeId asWhite = repertoireMarkAbove(record.tree, node, Stone::White);
    const auto stateAt = [&](NodeId at) {
        return at == NodeId::None ? Opening() : OpeningReplay::to(record, at).opening();
    };
    if ((asBlack == NodeId::None) != (asWhite == NodeId::None))
        return asBlack != NodeId::None ? beforeSwaps(Stone::Black, stateAt(record.tree.parent(asBlack)))
                                       : beforeSwaps(Stone::White, stateAt(record.tree.parent(asWhite)));
    const Opening opening = stateAt(node);
    return beforeSwaps(opening.isOver() || opening.step().actor == Stone::None
                           ? record.positionAt(node).toMove()
                           : opening.step().actor,
                       opening);
}

} // namespace

LibraryBook::LibraryBook(PlayPlace& play, PlaySession& session, AnalysePlace& analyse)
    : PlayFeature(play, session), m_play(play), m_analyse(analyse)
{
    const auto isOn = [this] { return !m_name.isEmpty(); };
    const auto text = [this, isOn] {
        return isOn() ? tr("The computer plays from “%1”").arg(m_name.simplified().replace(u'&', "&&"))
                      : QString();
    };
    shell().bind(Command::UseLibrary,
                 {.run = [this, isOn] { isOn() ? stop() : start(); },
                  .isPossible =
                      [this, isOn] {
                          return isOn() ||
                                 m_analyse.model().record().tree.firstChild(NodeId::Root) != NodeId::None;
                      },
                  .isChecked = isOn,
                  .text = text},
                 &analyse, nullptr);
    shell().bind(Command::Rehearse,
                 {.run = [this] { m_analyse.tabs().followFile([this] { rehearse(); }); },
                  .isPossible = [this] { return canRehearse(); },
                  .buttonText = [] { return tr("Rehearse"); }},
                 &play, &analyse);
    table().setBook(
        {[this](const Position& position, const Opening& opening) { return choose(position, opening); },
         watchablePace});
    connect(&table(), &Table::bookMovePlayed, this, &LibraryBook::noteBookMove);
    connect(&model(), &GameModel::moveMade, this,
            [this](Stone /*colour*/, Move move) { tellIfRehearsalEnds(move); });
    connect(&model(), &GameModel::moveUndone, this, [this] { m_departure.close(); });
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] { m_departure.close(); });
}

void LibraryBook::start()
{
    m_name = m_analyse.fileName();
    m_indexing.start(
        [library = m_analyse.model().record()](const Progress& goesOn) {
            return OpeningBook{library, PositionIndex(library, [&] { return goesOn(0); })};
        },
        [this](OpeningBook book) {
            m_book = std::move(book);
            messages().say(tr("The computer will take its moves from “%1”. Start a game, or play from here.")
                               .arg(m_name));
        });
    messages().showProgress(m_indexing, tr("Preparing “%1” for the computer…").arg(m_name),
                            [this] { stop(); });
}

void LibraryBook::stop()
{
    m_indexing.cancel();
    m_name.clear();
    m_book.reset();
    messages().say(tr("The computer finds its own moves."));
    shell().refresh();
}

bool LibraryBook::canRehearse() const
{
    return !m_analyse.model().position().outcome().isOver() &&
           m_analyse.model().record().variant.isPlayable() && !table().link().isActive;
}

void LibraryBook::rehearse()
{
    // The file may just have been read again.
    if (!canRehearse())
        return;
    const GameRecord& record = m_analyse.model().record();
    const NodeId node = m_analyse.model().currentNode();
    const std::optional<GameRecord> underProtocol = lineToPlayOn(record, node);
    Stone colour = firstColourToRehearse(record, node);
    if (!underProtocol)
        colour = beforeSwaps(colour, OpeningReplay::to(record, node).opening());
    GamePlan plan{{.variant = record.variant,
                   .opening = underProtocol ? GameInfo::statedOpeningOf(record).value() : OpeningChoice()}};
    (colour == Stone::Black ? plan.setup.white : plan.setup.black) =
        PlayerChoice::computer(std::max(leastRehearsalLevel, people().lastLevel()));
    m_indexingRehearsal.start(
        [record, seed = QRandomGenerator::global()->generate64()](const Progress& goesOn) {
            return OpeningBook{record, PositionIndex(record, [&] { return goesOn(0); }), seed};
        },
        [this, plan, line = underProtocol.value_or(record.lineTo(node)),
         name = m_analyse.fileName()](OpeningBook book) {
            if (table().link().isActive)
                return;
            m_rehearsal = std::move(book);
            m_proof.reset();
            startWithBook(line, plan, name);
            place().say(StudyWording::sentences(
                line.mainLine().empty() ? QString()
                                        : tr("The rehearsal starts from the position that was on the board."),
                tr("The computer follows “%1” for as long as that lasts.").arg(name)));
            if (!m_rehearsal->goesOnFrom(model().position()))
                tellEndOfLine();
        });
    messages().showProgress(m_indexingRehearsal,
                            tr("Preparing “%1” for the computer…").arg(m_analyse.fileName()));
}

void LibraryBook::playProof(const std::shared_ptr<const Proof>& proof, const GameRecord& line,
                            const QString& name)
{
    askIfFriendIsLeft([=, this] {
        GamePlan plan{{.variant = line.variant}};
        (proof->claim.winner == Stone::Black ? plan.setup.black : plan.setup.white) =
            PlayerChoice::computer(maxLevel);
        m_rehearsal.reset();
        m_proof = proof;
        startWithBook(line, plan, name);
        place().say(tr("The computer plays from the proof “%1”, until Wuzi is closed.").arg(name));
    });
}

void LibraryBook::startWithBook(const GameRecord& line, const GamePlan& plan, const QString& name)
{
    // The book must be there before the computer moves.
    table().setWaiting(true);
    session().startFrom(line, plan);
    m_rehearsed = model().shared();
    m_rehearsalName = name;
    shell().show(place());
    table().setWaiting(false);
}

std::optional<OpeningAct> LibraryBook::choose(const Position& position, const Opening& opening) const
{
    if (isRehearsing() && m_proof) {
        const std::optional<ProofWalk> walk =
            ProofWalk::along(*m_proof, model().record(), model().currentNode());
        const std::optional<Point> move = walk && walk->isWinnersTurn() ? walk->winningMove() : std::nullopt;
        return move ? std::optional(OpeningAct{.point = *move}) : std::nullopt;
    }
    if (isRehearsing())
        return m_rehearsal->choose(position, opening);
    // A match is of the engines alone.
    return m_book && !m_play.matches().isRunning() ? m_book->choose(position, opening) : std::nullopt;
}

void LibraryBook::noteBookMove()
{
    const QString note =
        (isRehearsing() && m_proof ? tr("From the proof “%1”.") : tr("From the library “%1”."))
            .arg(isRehearsing() ? m_rehearsalName : m_name);
    if (model().record().tree.value(model().currentNode(), "C").isEmpty()) {
        model().edit([&](GameRecord& record) {
            record.tree.setValue(model().currentNode(), "C", note);
            return model().currentNode();
        });
    }
    place().say(tr("%1 %2", "two sentences").arg(place().remark(), note));
}

void LibraryBook::tellIfRehearsalEnds(Move move)
{
    if (!isRehearsing() || !m_rehearsal || model().outcome().isOver())
        return;
    // The game may have come back by another order of moves.
    if (m_rehearsal->goesOnFrom(model().position()))
        return m_departure.close();
    const GameRecord& game = model().record();
    const Position before = game.positionAt(game.tree.parent(model().currentNode()));
    if (m_rehearsal->holds(before, move))
        tellEndOfLine();
    else if (m_rehearsal->goesOnFrom(before))
        m_departure.showUnlessTaken(
            tr("With %1 the game has left “%2”. The computer now finds its own moves.")
                .arg(toQString(move), m_rehearsalName));
}

void LibraryBook::tellEndOfLine()
{
    m_departure.showUnlessTaken(
        tr("This line of “%1” ends here. The computer now finds its own moves.").arg(m_rehearsalName));
}

} // namespace wuzi
