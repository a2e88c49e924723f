#include "core/wormhole/switchboard.h"

#include <QRandomGenerator>

namespace wuzi::wormhole {
namespace {

/// It stands for the closing of a socket.
constexpr const char* endPhase = "end";
constexpr qsizetype maxIdLength = 32;
constexpr qsizetype maxPastCalls = 10'000;

/// With its colon. Other Magic Wormhole programs make one call in a mailbox, whose id is empty.
QString callOf(const Frame& frame)
{
    return frame.phase.left(frame.phase.left(maxIdLength).indexOf(u':') + 1);
}

QString phaseOf(const Frame& frame)
{
    return frame.phase.mid(callOf(frame).size());
}

} // namespace

class Switchboard::Call : public Line {
public:
    Call(Switchboard& board, QString id)
        : Line(board.mailbox().address().side), m_board(&board), m_id(std::move(id))
    {
    }

    void send(const QString& phase, const QByteArray& body) override
    {
        if (m_board && m_board->m_calls.contains(m_id))
            m_board->m_mailbox->add(m_id + phase, body);
    }

    void close() override
    {
        send(endPhase, {});
        if (m_board)
            m_board->m_calls.remove(m_id);
    }

private:
    QPointer<Switchboard> m_board;
    QString m_id;
};

Switchboard::Switchboard(const Mailbox::Address& address, const Mailbox::Timing& timing, QObject* parent)
    : QObject(parent), m_mailbox(new Mailbox(address, timing, this))
{
    connect(m_mailbox, &Mailbox::received, this, &Switchboard::route);
    connect(m_mailbox, &Mailbox::troubled, this, &Switchboard::loseCalls);
    if (isHost()) {
        connect(m_mailbox, &Mailbox::found, this, &Switchboard::remember);
        connect(m_mailbox, &Mailbox::opened, this, &Switchboard::takeUpLastCall);
    }
}

Line* Switchboard::call()
{
    return addCall(QString::number(QRandomGenerator::system()->generate64(), 16) + u':');
}

Line* Switchboard::addCall(const QString& id)
{
    if (m_pastCalls.size() >= maxPastCalls)
        m_pastCalls.clear();
    m_pastCalls << id;
    return m_calls[id] = new Call(*this, id);
}

void Switchboard::remember(const Frame& frame)
{
    const bool isOfLastCall = m_lastOffer && callOf(frame) == callOf(*m_lastOffer);
    if (frame.side != hostSide && phaseOf(frame) == offerPhase && !isOfLastCall) {
        m_lastOffer = frame;
        m_isLastOfferAnswered = false;
    } else if (isOfLastCall && phaseOf(frame) == endPhase) {
        m_lastOffer.reset();
    } else if (isOfLastCall && frame.side == hostSide) {
        m_isLastOfferAnswered = true;
    }
}

/// The guest may still be waiting on it, or may not know yet that the host has lost its key.
void Switchboard::takeUpLastCall()
{
    const std::optional<Frame> offer = std::exchange(m_lastOffer, std::nullopt);
    if (offer && m_isLastOfferAnswered) {
        m_mailbox->add(callOf(*offer) + endPhase, {});
    } else if (offer) {
        m_pastCalls.remove(callOf(*offer));
        route(*offer);
    }
}

void Switchboard::route(const Frame& frame)
{
    const QString id = callOf(frame);
    if (isHost() && phaseOf(frame) == offerPhase && !m_pastCalls.contains(id))
        emit called(addCall(id));
    const QPointer<Line> line = m_calls.value(id);
    if (line && phaseOf(frame) == endPhase) {
        m_calls.remove(id);
        emit line->lost();
    } else if (line) {
        emit line->received({frame.side, phaseOf(frame), frame.body});
    }
}

void Switchboard::loseCalls()
{
    m_lastOffer.reset();
    for (const QPointer<Line>& line : std::exchange(m_calls, {})) {
        if (line)
            emit line->lost();
    }
}

void Switchboard::close(bool isDone)
{
    m_calls.clear();
    m_mailbox->close(isDone);
    deleteLater();
}

} // namespace wuzi::wormhole
