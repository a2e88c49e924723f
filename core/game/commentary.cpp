#include "core/game/commentary.h"

#include "core/game/wording.h"

namespace wuzi {

Commentary::Commentary(const GameModel& model, const Table& table, QObject* parent)
    : QObject(parent), m_model(model), m_table(table)
{
    connect(&model, &GameModel::changed, this, [this] { emit remark(situation()); });
    connect(&model, &GameModel::moveUndone, this, [this](Stone colour, Move move) {
        emit remark(tr("Taken back: %1. %2.")
                        .arg(Wording::moveMade(colour, move), Wording::toMove(m_model.position().toMove())));
    });
    connect(&model, &GameModel::moveRefused, this, [this](Refusal refusal, Move move) {
        emit objection(Wording::refusal(refusal, move, m_model.position()));
    });
    connect(&table, &Table::drawDeclined, this,
            [this] { emit objection(tr("The computer wants to play on.")); });
    connect(&table, &Table::enteredOutOfTurn, this,
            [this] { emit objection(tr("The computer is still thinking.")); });
}

QString Commentary::lastEvent() const
{
    if (const auto foul = m_model.losingFoul())
        return Wording::foul(*foul);
    const GameRecord& record = m_model.record();
    const NodeId node = m_model.currentNode();
    const auto move = record.tree.move(node);
    return tr("%1.").arg(move ? Wording::moveMade(record.tree.mover(node), *move)
                              : Wording::variant(record.variant));
}

QString Commentary::situation() const
{
    const Outcome outcome = m_model.outcome();
    QString state = outcome.isOver() ? Wording::resultWithEnding(outcome)
                                     : tr("%1.").arg(Wording::toMove(m_model.position().toMove()));
    if (m_table.canMoveNow() && m_model.isBrowsing())
        state = tr("The computer waits while you look back.");
    return tr("%1 %2", "two sentences").arg(lastEvent(), state);
}

} // namespace wuzi
