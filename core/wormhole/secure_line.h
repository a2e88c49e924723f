#pragma once

#include "core/wormhole/line.h"
#include "core/wormhole/toolkit.h"
#include <QJsonObject>
#include <QMap>

namespace wuzi::wormhole {

/// Magic Wormhole's exchange between two clients, over any line. Each end makes an offer, which gives both a
/// key, and proves that it has that key. Then messages arrive once each, in order and unchanged, or the line
/// is lost. Toolkit::instance() must not be null.
class SecureLine : public QObject {
    Q_OBJECT

public:
    /// How far a box may be ahead of its turn.
    static constexpr int maxEarlyBoxes = 64;

    /// Takes over `line`.
    SecureLine(Line* line, QObject* parent);

    /// Once. `inClear` goes with it, and can be read and changed on the way.
    void offer(const QString& password, QJsonObject inClear = {});
    /// Once, after both offers. Whoever receives it can test the one password that they offered.
    void prove(const QJsonObject& greeting);
    /// Says why in clear, and hangs up.
    void refuse(const QJsonObject& reason);
    void send(const QByteArray& message);
    /// A secret that both ends have, and that never travels.
    QByteArray deriveKey(const QByteArray& purpose) const;
    /// Deletes itself later. Nothing more is emitted.
    void hangUp();

signals:
    void offered(const QJsonObject& inClear);
    void proved(const QJsonObject& greeting);
    /// The other end has another password, or its proof was changed on the way.
    void disproved();
    void refused(const QJsonObject& reason);
    void received(const QByteArray& message);
    /// It hangs up after this.
    void lost();

private:
    void take(const Frame& frame);
    void takeOffer(const Frame& frame);
    void takeProof(const QByteArray& box);
    void takeBox(const Frame& frame);
    void deliverBoxes();
    void makeKey();
    QByteArray keyOf(const QString& side, const QString& phase) const;
    void drop();

    const Toolkit& m_toolkit = *Toolkit::instance();
    Line* m_line;
    std::optional<Offer> m_offer;
    QString m_theirSide;
    std::optional<QByteArray> m_theirOffer;
    QByteArray m_key;
    /// A proof that has overtaken its offer.
    std::optional<QByteArray> m_earlyProof;
    QMap<qint64, QByteArray> m_earlyBoxes;
    qint64 m_sentCount = 0;
    qint64 m_receivedCount = 0;
    bool m_isProved = false;
    bool m_isOpen = true;
};

} // namespace wuzi::wormhole
