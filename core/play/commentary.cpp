#include "core/play/commentary.h"

#include "core/game/game_summary.h"
#include "core/game/opening_record.h"
#include "core/game/opening_wording.h"
#include "core/text/wording.h"

namespace wuzi {

Commentary::Commentary(const GameModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    connect(&model, &GameModel::changed, this, [this] { emit remark(situation()); });
    connect(&model, &GameModel::moveUndone, this, [this](Stone colour, Move move) {
        emit remark(tr("Taken back: %1. %2").arg(Wording::moveMade(colour, move), prompt()));
    });
    connect(&model, &GameModel::actUndone, this,
            [this] { emit remark(tr("A step of the opening is taken back. %1").arg(prompt())); });
    connect(&model, &GameModel::moveRefused, this, [this](Refusal refusal, Move move) {
        emit objection(Wording::refusal(refusal, move, m_model.position()));
    });
    connect(&model, &GameModel::actRefused, this, [this](OpeningRefusal refusal, const OpeningAct& act) {
        emit objection(OpeningWording::refusal(refusal, act, m_model.opening(), m_model.position()));
    });
}

Commentary::Commentary(const GameModel& model, const Table& table, QObject* parent)
    : Commentary(model, parent)
{
    m_table = &table;
    connect(&table.clock(), &GameClock::pauseChanged, this, [this] { emit remark(situation()); });
    connect(&table.clock(), &GameClock::runningLow, this, [this](Stone colour) {
        if (m_table->setup().player(colour).isHuman())
            emit objection(tr("%1 is short of time: %2.")
                               .arg(Wording::colour(colour), m_table->clock().face(colour).toString()));
    });
    connect(&table, &Table::changed, this, [this] {
        if (m_wasLinkUp != m_table->link().isUp)
            emit remark(situation());
        m_wasLinkUp = m_table->link().isUp;
    });
    connect(&table, &Table::engineFailed, this, &Commentary::objection);
    connect(&table, &Table::enteredAfterEnd, this, [this](Move move) {
        emit objection(Wording::refusal(Refusal::GameOver, move, m_model.position()));
    });
    connect(&table, &Table::drawDeclined, this,
            [this] { emit objection(tr("The computer wants to play on.")); });
    connect(&table, &Table::enteredOutOfTurn, this, [this] {
        if (!m_table->isShared())
            emit objection(tr("The computer is still thinking."));
        else
            emit objection(m_table->isCutOff() ? Wording::friendNotConnected() : tr("It is not your turn."));
    });
}

QString Commentary::lastEvent() const
{
    if (const auto foul = m_model.losingFoul())
        return Wording::foul(*foul);
    const GameRecord& record = m_model.record();
    const NodeId node = m_model.currentNode();
    const auto move = record.tree.move(node);
    if (const auto act = actAt(record, node); act && !move)
        return OpeningWording::event(*act, OpeningHistory::of(record, node).opening);
    if (!move)
        return tr("%1.").arg(GameSummary::variantOf(record));
    const QString made = Wording::moveMade(record.tree.mover(node), *move);
    const auto named =
        m_model.position().board().stoneCount() == 3 ? renjuOpeningAt(record, node) : std::nullopt;
    return named ? tr("%1, opening %2.").arg(made, named->name()) : tr("%1.").arg(made);
}

QString Commentary::prompt() const
{
    if (m_model.opening().isOver())
        return tr("%1.").arg(Wording::toMove(m_model.position().toMove()));
    const QString task = OpeningWording::task(m_model.opening(), m_model.position());
    return m_model.turn() == Stone::None || !m_table
               ? task
               : tr("%1: %2").arg(m_table->nameOf(m_model.turn()), task);
}

QString Commentary::situation() const
{
    const Outcome outcome = m_model.outcome();
    QString state = outcome.isOver() ? Wording::resultWithEnding(outcome) : prompt();
    if (!m_table)
        return tr("%1 %2", "two sentences").arg(lastEvent(), state);
    if (m_table->clock().isPaused() && !outcome.isOver() && !m_table->isLookingBackOnEnd())
        state = tr("The clocks are paused. A move starts them again.");
    if (m_table->isCutOff() && !m_model.record().result().isOver())
        state = Wording::friendNotConnected();
    if (m_table->canMoveNow() && m_model.isLookingBack())
        state = tr("The computer waits while you look back.");
    return tr("%1 %2", "two sentences").arg(lastEvent(), state);
}

} // namespace wuzi
