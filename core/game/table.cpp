#include "core/game/table.h"

#include <QScopedValueRollback>
#include <QTimer>

#include <algorithm>

namespace wuzi {

Table::Table(GameModel& model, PlayerFactory makePlayer, QObject* parent)
    : QObject(parent), m_model(model), m_makePlayer(std::move(makePlayer))
{
    connect(&model, &GameModel::gameAboutToBeReplaced, this, [this] {
        for (const Stone colour : {Stone::Black, Stone::White})
            occupant(colour).earlierWins = wins(colour);
    });
    connect(&model, &GameModel::gameStarted, this, &Table::seatPlayers);
    connect(&model, &GameModel::changed, this, &Table::followModel);
    seatPlayers();
    followModel();
}

int Table::wins(Stone colour) const
{
    const bool winsThisGame =
        m_model.mode() == GameModel::Mode::Game && m_model.record().result().winner == colour;
    return m_seats[static_cast<size_t>(seatOf(colour))].earlierWins + (winsThisGame ? 1 : 0);
}

bool Table::isThinking() const
{
    return m_asked && isComputersTurn();
}

Stone Table::userColour() const
{
    const Stone toMove = m_model.position().toMove();
    for (const Stone colour : {toMove, opponent(toMove)}) {
        if (m_setup.player(colour).isHuman())
            return colour;
    }
    return Stone::None;
}

void Table::enter(Move move)
{
    // If nobody was asked, the game is over, which the model will say, or the user moves for the computer.
    if (!m_asked)
        m_model.play(move);
    else if (!occupant(m_asked->toMove()).player->takeInput(move))
        emit enteredOutOfTurn();
}

bool Table::canUndo() const
{
    if (userColour() == Stone::None || m_model.outcome() != m_model.position().outcome())
        return m_model.canUndo();
    const GameTree& tree = m_model.record().tree;
    return std::ranges::any_of(tree.pathTo(m_model.currentNode()), [&](NodeId node) {
        const Stone mover = tree.mover(node);
        return mover == Stone::None ? node != NodeId::Root : m_setup.player(mover).isHuman();
    });
}

void Table::undo()
{
    if (!canUndo())
        return;
    // Two computers would play an undone move again at once, so the user only looks back.
    if (userColour() == Stone::None) {
        m_model.goTo(m_model.record().tree.parent(m_model.currentNode()));
        return;
    }
    {
        const QScopedValueRollback stepping(m_isStepping, true);
        m_model.undo();
        while (isComputersTurn() && canUndo())
            m_model.undo();
    }
    followModel();
}

void Table::redo()
{
    if (userColour() == Stone::None) {
        m_model.goTo(m_model.nextNode());
        return;
    }
    {
        const QScopedValueRollback stepping(m_isStepping, true);
        m_model.redo();
        while (isComputersTurn() && m_model.canRedo())
            m_model.redo();
    }
    followModel();
}

bool Table::canConcede() const
{
    return m_model.mode() == GameModel::Mode::Game && !m_model.outcome().isOver() &&
           userColour() != Stone::None && m_model.position().board().stoneCount() > 0;
}

void Table::resign()
{
    if (canConcede())
        m_model.resign(userColour());
}

void Table::offerDraw()
{
    if (!canConcede())
        return;
    const Stone other = opponent(userColour());
    m_isDrawOffered = true;
    occupant(other).player->offerDraw({m_request, m_model.position(), other});
}

bool Table::canMoveNow() const
{
    return isComputersTurn() && !m_model.outcome().isOver();
}

void Table::moveNow()
{
    if (isThinking()) {
        occupant(m_asked->toMove()).player->moveNow();
    } else if (canMoveNow()) {
        requestMove();
        emit changed();
    }
}

bool Table::isComputersTurn() const
{
    return !m_setup.player(m_model.position().toMove()).isHuman();
}

void Table::seatPlayers()
{
    const GameRecord& record = m_model.record();
    const GameSetup next =
        m_model.mode() == GameModel::Mode::Game ? GameSetup::of(record) : GameSetup{record.variant};
    const bool isRematch = m_seats[0].player && next == m_setup;
    const bool coloursChange =
        next.black != next.white && next == GameSetup{m_setup.variant, m_setup.white, m_setup.black};
    m_setup = next;
    m_isDrawOffered = false;
    m_asked.reset();
    if (coloursChange)
        m_firstSeatColour = opponent(m_firstSeatColour);
    if (isRematch || coloursChange)
        return;

    for (const Stone colour : {Stone::Black, Stone::White}) {
        occupant(colour) = {m_makePlayer(m_setup.player(colour))};
        connect(occupant(colour).player.get(), &Player::moveChosen, this, &Table::takeMove);
        connect(occupant(colour).player.get(), &Player::resigned, this, &Table::takeResignation);
        connect(occupant(colour).player.get(), &Player::drawAnswered, this, &Table::takeDrawAnswer);
    }
}

void Table::followModel()
{
    const bool wantsMove =
        !m_isStepping && !m_model.outcome().isOver() && !(m_model.isBrowsing() && isComputersTurn());
    // An edit that leaves the position alone, such as a comment, must not restart the computer's thinking.
    if (!wantsMove || m_asked != m_model.position()) {
        m_asked.reset();
        ++m_request;
        for (const Occupant& seat : m_seats)
            seat.player->cancel();
        if (wantsMove)
            requestMove();
    }
    emit changed();
}

void Table::requestMove()
{
    m_asked = m_model.position();
    if (const auto point = m_book.choose && isComputersTurn() ? m_book.choose(*m_asked) : std::nullopt) {
        QTimer::singleShot(m_book.pace, this,
                           [this, point, number = ++m_request] { takeBookMove(number, *point); });
        return;
    }
    occupant(m_asked->toMove()).player->requestMove({++m_request, *m_asked, m_asked->toMove()});
}

void Table::takeBookMove(quint64 number, Point point)
{
    if (number == m_request && m_model.play(point))
        emit bookMovePlayed();
}

void Table::takeMove(quint64 number, Move move)
{
    if (number != m_request)
        return;
    // A person is asked again; a program that breaks the rules would only repeat itself, so it loses.
    if (!m_model.play(move) && isComputersTurn())
        m_model.resign(m_model.position().toMove());
}

void Table::takeResignation(quint64 number)
{
    if (number == m_request)
        m_model.resign(m_model.position().toMove());
}

void Table::takeDrawAnswer(quint64 number, bool isAccepted)
{
    m_isDrawOffered = false;
    if (number == m_request && isAccepted)
        m_model.agreeDraw();
    else
        emit drawDeclined();
}

} // namespace wuzi
