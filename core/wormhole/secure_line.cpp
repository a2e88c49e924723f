#include "core/wormhole/secure_line.h"

#include <QJsonDocument>

namespace wuzi::wormhole {
namespace {

constexpr const char* proofPhase = "version";
constexpr const char* offerKey = "pake_v1";
constexpr const char* greetingKey = "app_versions";

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

SecureLine::SecureLine(Line* line, QObject* parent) : QObject(parent), m_line(line)
{
    line->setParent(this);
    connect(line, &Line::received, this, &SecureLine::take);
    connect(line, &Line::lost, this, &SecureLine::drop);
}

void SecureLine::offer(const QString& password, QJsonObject inClear)
{
    Q_ASSERT(!m_offer);
    m_offer = m_toolkit.offer(password.normalized(QString::NormalizationForm_C).toUtf8());
    inClear[offerKey] = QString::fromLatin1(m_offer->message.toHex());
    m_line->send(offerPhase, compact(inClear));
    makeKey();
}

void SecureLine::prove(const QJsonObject& greeting)
{
    if (m_isOpen && !m_key.isEmpty())
        m_line->send(proofPhase,
                     m_toolkit.seal(keyOf(m_line->side(), proofPhase), compact({{greetingKey, greeting}})));
}

void SecureLine::refuse(const QJsonObject& reason)
{
    if (m_isOpen)
        m_line->send(refusalPhase, compact(reason));
    hangUp();
}

void SecureLine::send(const QByteArray& message)
{
    if (!m_isOpen || !m_isProved)
        return;
    const QString phase = QString::number(m_sentCount++);
    m_line->send(phase, m_toolkit.seal(keyOf(m_line->side(), phase), message));
}

QByteArray SecureLine::deriveKey(const QByteArray& purpose) const
{
    Q_ASSERT(!m_key.isEmpty());
    return m_toolkit.deriveKey(m_key, purpose);
}

/// Each box has a key of its own, so none can pass for another, or for one of the other end's.
QByteArray SecureLine::keyOf(const QString& side, const QString& phase) const
{
    return deriveKey("wormhole:phase:" + m_toolkit.sha256(side.toUtf8()) + m_toolkit.sha256(phase.toUtf8()));
}

void SecureLine::take(const Frame& frame)
{
    if (!m_isOpen || frame.side == m_line->side())
        return;
    if (frame.phase == offerPhase) {
        takeOffer(frame);
    } else if (frame.phase == refusalPhase) {
        if (!m_isProved)
            emit refused(QJsonDocument::fromJson(frame.body).object());
    } else if (frame.phase == proofPhase) {
        m_earlyProof = frame.body;
    } else {
        takeBox(frame);
    }
    if (m_isOpen && !m_isProved && m_earlyProof && !m_key.isEmpty())
        takeProof(*m_earlyProof);
    deliverBoxes();
}

void SecureLine::takeOffer(const Frame& frame)
{
    if (m_theirOffer)
        return;
    const QJsonObject inClear = QJsonDocument::fromJson(frame.body).object();
    m_theirSide = frame.side;
    m_theirOffer = QByteArray::fromHex(inClear[offerKey].toString().toLatin1());
    makeKey();
    if (m_isOpen)
        emit offered(inClear);
}

void SecureLine::makeKey()
{
    if (!m_offer || !m_theirOffer)
        return;
    m_key = m_toolkit.agree(*m_offer, *m_theirOffer, applicationId).value_or(QByteArray());
    if (m_key.isEmpty())
        drop();
}

void SecureLine::takeProof(const QByteArray& box)
{
    const auto text = m_toolkit.unseal(keyOf(m_theirSide, proofPhase), box);
    m_isProved = text.has_value();
    if (m_isProved)
        return emit proved(QJsonDocument::fromJson(*text).object().value(greetingKey).toObject());
    // One guess is all that a call gets.
    emit disproved();
    drop();
}

void SecureLine::takeBox(const Frame& frame)
{
    bool isNumber = false;
    const qint64 number = frame.phase.toLongLong(&isNumber);
    if (!isNumber || number > m_receivedCount + maxEarlyBoxes)
        drop();
    else if (number >= m_receivedCount && !m_earlyBoxes.contains(number))
        m_earlyBoxes[number] = frame.body;
}

void SecureLine::deliverBoxes()
{
    while (m_isOpen && m_isProved && m_earlyBoxes.contains(m_receivedCount)) {
        const qint64 number = m_receivedCount++;
        const auto message =
            m_toolkit.unseal(keyOf(m_theirSide, QString::number(number)), m_earlyBoxes.take(number));
        if (!message)
            return drop();
        emit received(*message);
    }
}

void SecureLine::hangUp()
{
    if (!std::exchange(m_isOpen, false))
        return;
    m_line->close();
    deleteLater();
}

void SecureLine::drop()
{
    if (m_isOpen)
        emit lost();
    hangUp();
}

} // namespace wuzi::wormhole
